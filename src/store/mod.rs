//! Everything that is kept between runs: rankings, statistics, settings, replays and the game in
//! progress. The app sends errands that use the [`Folder`]; it never touches the disk itself.

mod envelope;
mod folder;
mod rankings;
mod records;
mod replays;
mod saved_game;
mod settings;
mod statistics;
mod trouble;

pub(crate) use envelope::read_file;
pub(crate) use folder::{Folder, user_data_directory};
pub(crate) use rankings::{Category, Rankings, Score};
pub(crate) use replays::GameId;
pub(crate) use saved_game::{SavedGame, Standing, Ticket};
pub(crate) use settings::{Setting, Settings};
pub(crate) use statistics::Statistics;
pub(crate) use trouble::{Cause, Trouble};

use crate::mines::Recording;

/// A game that was won, lost or given up.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub(crate) replay: Recording,
    pub(crate) is_won: bool,
    pub(crate) standing: Standing,
    pub(crate) no_guess: bool,
    /// Stands beside the time until the player gives another.
    pub(crate) name: String,
}

impl Ending {
    fn category(&self) -> Category {
        Category { level: self.replay.field().board().level(), no_guess: self.no_guess }
    }
}

impl Folder {
    pub(crate) fn remember(&mut self, setting: Setting) -> Result<(), Trouble> {
        self.update(|settings: &mut Settings| settings.set(setting))
    }

    pub(crate) fn rename_score(&mut self, id: GameId, name: String) -> Result<(), Trouble> {
        self.update(|rankings: &mut Rankings| rankings.rename(id, name))
    }

    pub(crate) fn keep(&mut self, game: &SavedGame) -> Result<(), Trouble> {
        saved_game::keep(self, game)
    }

    pub(crate) fn discard(&mut self, ticket: Ticket) -> Result<(), Trouble> {
        saved_game::discard(self, ticket)
    }

    /// `None` asks for the last game.
    pub(crate) fn recording(&mut self, id: Option<GameId>) -> Result<Option<Recording>, Trouble> {
        replays::load(self, id)
    }

    /// The place that the game has earned, or why its time is lost. Other trouble is reported.
    pub(crate) fn record(&mut self, ending: &Ending) -> Result<Option<Score>, Trouble> {
        let mut rank = Ok(None);
        if let Err(trouble) = record(self, ending, &mut rank) {
            self.report(trouble);
        }
        rank
    }
}

/// Each file is written even if another cannot be, and the time goes first.
fn record(
    folder: &mut Folder,
    ending: &Ending,
    rank: &mut Result<Option<Score>, Trouble>,
) -> Result<(), Trouble> {
    let can_rank = ending.is_won && ending.standing != Standing::Practice;
    let mut lock = folder.lock().inspect_err(|trouble| {
        *rank = if can_rank { Err(trouble.clone()) } else { Ok(None) };
    })?;
    let rankings = lock.load::<Rankings>();
    let id = replays::next_id(&lock, rankings.as_ref().ok());
    if can_rank {
        let score = Score::new(id, ending, jiff::Zoned::now().date());
        let enter = |all: &mut Rankings| all.enter(score.clone()).then_some(score);
        *rank = rankings.and_then(|_| lock.update(enter));
    }
    let replay_kept = replays::keep(&mut lock, id, &ending.replay);
    if ending.standing != Standing::Practice {
        lock.update(|statistics: &mut Statistics| statistics.count(ending))?;
    }
    replay_kept
}

/// What a start finds on disk.
#[derive(Default)]
pub(crate) struct Recalled {
    pub(crate) settings: Settings,
    pub(crate) saved_game: Option<SavedGame>,
    pub(crate) troubles: Vec<Trouble>,
}

/// Reads the settings and, if `resume` is set, claims the game in progress.
pub(crate) fn recall(folder: &mut Folder, resume: bool) -> Recalled {
    let mut troubles = Vec::new();
    let settings = folder.load().map_err(|trouble| troubles.push(trouble)).unwrap_or_default();
    // So that trouble with the rankings is told before a time depends on them.
    troubles.extend(folder.load::<Rankings>().err());
    let claimed = if resume { saved_game::claim(folder) } else { Ok(None) };
    let saved_game = claimed.map_err(|trouble| troubles.push(trouble)).unwrap_or_default();
    troubles.extend(folder.take_reports());
    Recalled { settings, saved_game, troubles }
}

#[cfg(test)]
mod tests;
