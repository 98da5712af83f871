//! Games played and won, streaks and recent times.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::category::Category;
use super::codes::Coded;
use super::envelope::Stored;
use super::history::Entry;
use super::ledger::Ledger;
use super::records::checked_millis;
use crate::mines::{Level, Outcome};

const RECENT_WINS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    /// The times of the last wins, oldest first.
    pub(crate) recent_millis: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics(BTreeMap<Category, Tally>);

impl Statistics {
    pub(crate) fn of(&self, category: Category) -> Tally {
        self.0.get(&category).cloned().unwrap_or_default()
    }

    fn of_history(history: &[Entry]) -> Self {
        let mut statistics = Self::default();
        for entry in history {
            statistics.count(entry);
        }
        statistics
    }

    /// Says whether the game is one that counts.
    pub(super) fn count(&mut self, entry: &Entry) -> bool {
        let Some(game) = entry.mines().filter(|game| game.counts()) else { return false };
        let category = Category { level: game.board.level(), no_guess: game.no_guess };
        let tally = self.0.entry(category).or_default();
        tally.played = tally.played.saturating_add(1);
        if game.outcome == Some(Outcome::Won) {
            tally.won = tally.won.saturating_add(1);
            tally.streak = tally.streak.saturating_add(1);
            tally.best_streak = tally.best_streak.max(tally.streak);
            tally.recent_millis.push(game.millis);
            tally.recent_millis.drain(..tally.recent_millis.len().saturating_sub(RECENT_WINS));
        } else {
            tally.streak = 0;
        }
        true
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct TallyRecord {
    level: u8,
    no_guess: bool,
    played: u32,
    won: u32,
    streak: u32,
    best_streak: u32,
    recent_millis: Vec<u64>,
}

impl Ledger for Statistics {
    const FILE: &str = "statistics.bin";
    const REBUILD: Option<fn(&[Entry]) -> Self> = Some(Self::of_history);
}

impl Stored for Statistics {
    const MAGIC: &[u8; 8] = b"RMCOUNTS";
    const VERSION: u16 = 1;
    type Record = Vec<TallyRecord>;

    fn to_record(&self) -> Self::Record {
        let record = |(category, tally): (&Category, &Tally)| TallyRecord {
            level: category.level.to_code(),
            no_guess: category.no_guess,
            played: tally.played,
            won: tally.won,
            streak: tally.streak,
            best_streak: tally.best_streak,
            recent_millis: tally.recent_millis.clone(),
        };
        self.0.iter().map(record).collect()
    }

    fn from_record(records: Self::Record) -> Option<Self> {
        let entry = |record: TallyRecord| {
            let TallyRecord { level, no_guess, played, won, streak, best_streak, .. } = record;
            let times = record.recent_millis.into_iter().map(checked_millis);
            let recent_millis: Vec<u64> = times.collect::<Option<_>>()?;
            let is_sound = won <= played && recent_millis.len() <= RECENT_WINS;
            let category = Category { level: Level::from_code(level)?, no_guess };
            is_sound
                .then_some((category, Tally { played, won, streak, best_streak, recent_millis }))
        };
        records.into_iter().map(entry).collect::<Option<_>>().map(Self)
    }
}
