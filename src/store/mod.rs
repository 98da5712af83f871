//! Everything that is kept between runs: rankings, statistics, settings, replays and the game in
//! progress. The app sends a [`Request`] and gets [`Reply`]s; it never touches the disk itself.

mod envelope;
mod folder;
mod rankings;
mod records;
mod replays;
mod saved_game;
mod settings;
mod statistics;
mod trouble;

use std::path::PathBuf;

pub(crate) use envelope::read_file;
pub(crate) use folder::{Folder, user_data_directory};
pub(crate) use rankings::{Category, Rankings, Score};
pub(crate) use replays::GameId;
pub(crate) use saved_game::{SavedGame, Standing, Ticket};
pub(crate) use settings::{Setting, Settings};
pub(crate) use statistics::Statistics;
pub(crate) use trouble::{Cause, Trouble};

use crate::mines::{Field, Recording};

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Remember(Setting),
    Record(Ending),
    Rename(GameId, String),
    Keep(SavedGame),
    Discard(Ticket),
    LoadRankings,
    LoadStatistics,
    /// `None` asks for the last game.
    LoadReplay(Option<GameId>),
    ExportPosition(String),
    ExportField(Field),
}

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

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Rankings(Rankings),
    /// The time ranks, and it is on disk.
    Ranked(Score),
    /// A win could not be entered in the rankings.
    TimeLost(Trouble),
    Statistics(Statistics),
    Replay(Option<Recording>),
    Exported(Result<PathBuf, Trouble>),
    Trouble(Trouble),
}

/// Carries out a request. Whatever goes wrong is among the replies.
pub(crate) fn serve(folder: &mut Folder, request: Request) -> Vec<Reply> {
    let mut replies = Vec::new();
    let result = match request {
        Request::Remember(setting) => {
            folder.update(|settings: &mut Settings| settings.set(setting))
        }
        Request::Record(ending) => record(folder, &ending, &mut replies),
        Request::Rename(id, name) => folder
            .update(|rankings: &mut Rankings| rankings.rename(id, name))
            .and_then(|()| folder.load())
            .map(|rankings| replies.push(Reply::Rankings(rankings))),
        Request::Keep(game) => saved_game::keep(folder, &game),
        Request::Discard(ticket) => saved_game::discard(folder, ticket),
        Request::LoadRankings => folder.load().map(|found| replies.push(Reply::Rankings(found))),
        Request::LoadStatistics => {
            folder.load().map(|found| replies.push(Reply::Statistics(found)))
        }
        Request::LoadReplay(id) => {
            replays::load(folder, id).map(|found| replies.push(Reply::Replay(found)))
        }
        Request::ExportPosition(text) => {
            return vec![Reply::Exported(folder.export("position", "mine", text.as_bytes()))];
        }
        Request::ExportField(field) => {
            return vec![Reply::Exported(folder.export("board", "mbf", &field.to_mbf()))];
        }
    };
    replies.extend(folder.take_reports().into_iter().chain(result.err()).map(Reply::Trouble));
    replies
}

/// Each file is written even if another cannot be, and the time goes first.
fn record(folder: &mut Folder, ending: &Ending, replies: &mut Vec<Reply>) -> Result<(), Trouble> {
    let can_rank = ending.is_won && ending.standing != Standing::Practice;
    let mut lock = folder.lock().inspect_err(|trouble| {
        replies.extend(can_rank.then(|| Reply::TimeLost(trouble.clone())));
    })?;
    let rankings = lock.load::<Rankings>();
    let id = replays::next_id(&lock, rankings.as_ref().ok());
    if can_rank {
        let score = Score::new(id, ending, jiff::Zoned::now().date());
        let enter = |all: &mut Rankings| all.enter(score.clone()).then(|| all.clone());
        match rankings.and_then(|_| lock.update(enter)) {
            Ok(Some(all)) => replies.extend([Reply::Rankings(all), Reply::Ranked(score)]),
            Ok(None) => {}
            Err(trouble) => replies.push(Reply::TimeLost(trouble)),
        }
    }
    let replay_kept = replays::keep(&mut lock, id, &ending.replay);
    if ending.standing != Standing::Practice {
        lock.update(|statistics: &mut Statistics| statistics.count(ending))?;
    }
    replay_kept
}

/// What a start finds on disk.
#[derive(Default)]
pub(crate) struct Memory {
    pub(crate) settings: Settings,
    pub(crate) saved_game: Option<SavedGame>,
    pub(crate) troubles: Vec<Trouble>,
}

/// Reads the settings and, if `resume` is set, claims the game in progress.
pub(crate) fn recall(folder: &mut Folder, resume: bool) -> Memory {
    let mut troubles = Vec::new();
    let settings = folder.load().map_err(|trouble| troubles.push(trouble)).unwrap_or_default();
    // So that trouble with the rankings is told before a time depends on them.
    troubles.extend(folder.load::<Rankings>().err());
    let claimed = if resume { saved_game::claim(folder) } else { Ok(None) };
    let saved_game = claimed.map_err(|trouble| troubles.push(trouble)).unwrap_or_default();
    troubles.extend(folder.take_reports());
    Memory { settings, saved_game, troubles }
}

#[cfg(test)]
mod tests;
