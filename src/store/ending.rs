//! A game that was won, lost or given up enters the history, the rankings and the statistics.

use super::category::{Category, GameId, Standing};
use super::folder::{Folder, Lock};
use super::past_game::{MinesGame, Origin, PastGame};
use super::rankings::{Rankings, Score};
use super::statistics::Statistics;
use super::trouble::Trouble;
use crate::mines::{Outcome, Recording};

#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub(crate) recording: Recording,
    pub(crate) standing: Standing,
    pub(crate) no_guess: bool,
    /// Stands beside the time until the player gives another.
    pub(crate) name: String,
}

impl Ending {
    pub(super) fn category(&self) -> Category {
        Category { level: self.recording.field().board().level(), no_guess: self.no_guess }
    }

    fn score(&self, id: GameId) -> Score {
        Score {
            id,
            name: self.name.clone(),
            millis: self.recording.millis,
            date: jiff::Zoned::now().date(),
            board: self.recording.field().board(),
            no_guess: self.no_guess,
            assisted: self.standing == Standing::Assisted,
        }
    }
}

impl Folder {
    /// The place that the game has earned, or why its time is lost; other trouble is reported.
    /// Each file is written even if another cannot be.
    pub(crate) fn record(&mut self, ending: &Ending) -> Result<Option<Score>, Trouble> {
        let is_won = ending.recording.game_at_end().outcome() == Some(Outcome::Won);
        let counts = ending.standing != Standing::Practice;
        let mut lock = match self.lock() {
            Ok(lock) => lock,
            Err(trouble) if is_won && counts => return Err(trouble),
            Err(trouble) => return Ok(self.or_report(|_| Err(trouble))),
        };
        let Ending { recording, standing, no_guess, .. } = ending.clone();
        let game = MinesGame { recording, origin: Origin::Played(standing), no_guess };
        let id = lock.next_id();
        let kept = lock.add_to_history(id, PastGame::Mines(game));
        lock.reports.extend(kept.err());
        let rank = if is_won && counts { rank(&mut lock, ending.score(id)) } else { Ok(None) };
        if counts {
            let time = is_won.then_some(ending.recording.millis);
            let counted = lock.update(|all: &mut Statistics| all.count(ending.category(), time));
            lock.reports.extend(counted.err());
        }
        rank
    }

    /// Puts the player's name on a time, and on its replay.
    pub(crate) fn rename_score(&mut self, id: GameId, name: String) -> Result<(), Trouble> {
        let mut lock = self.lock()?;
        lock.update(|rankings: &mut Rankings| rankings.rename(id, name.clone()))?;
        let Some(PastGame::Mines(mut game)) = lock.read(&id.file())? else { return Ok(()) };
        game.recording.metadata.player = name;
        lock.add_to_history(id, PastGame::Mines(game))
    }
}

fn rank(lock: &mut Lock, score: Score) -> Result<Option<Score>, Trouble> {
    let mut rankings: Rankings = lock.load()?;
    if !rankings.enter(score.clone()) {
        return Ok(None);
    }
    lock.update(|stored| *stored = rankings).map(|()| Some(score))
}
