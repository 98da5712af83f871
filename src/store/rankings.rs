//! The best times.

use std::collections::BTreeSet;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::category::{Category, GameId};
use super::envelope::Stored;
use super::history::Entry;
use super::ledger::Ledger;
use super::records::{BoardRecord, DateRecord, checked_millis};
use crate::language::Language;
use crate::mines::{Board, Outcome, Standing};

const PLACES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) id: GameId,
    pub(crate) name: String,
    pub(crate) millis: u64,
    pub(crate) date: Date,
    pub(crate) board: Board,
    pub(crate) no_guess: bool,
    pub(crate) assisted: bool,
}

impl Score {
    /// `None` unless the game is a win that can rank.
    pub(super) fn of(entry: &Entry, name: String, date: Date) -> Option<Self> {
        let game = entry.mines()?;
        if !game.counts() || game.outcome != Some(Outcome::Won) || !game.has_enough_three_bv() {
            return None;
        }
        Some(Self {
            id: entry.id,
            name,
            millis: game.millis,
            date,
            board: game.board,
            no_guess: game.no_guess,
            assisted: game.standing == Standing::Assisted,
        })
    }

    pub(crate) fn category(&self) -> Category {
        Category { level: self.board.level(), no_guess: self.no_guess }
    }
}

/// For each board, with and without guesses, the best five of all, and the best five without help:
/// so a time with help never costs one without. Fastest first; of equal times the earlier leads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rankings(Vec<Score>);

impl Rankings {
    fn of_history(history: &[Entry]) -> Self {
        let mut rankings = Self::default();
        rankings.fill_from(history);
        rankings
    }

    /// Enters those of the games, oldest first, that earn a place and have none.
    pub(super) fn fill_from(&mut self, history: &[Entry]) {
        let zone = TimeZone::system();
        for entry in history {
            let name = match entry.mines() {
                Some(game) if !game.player.is_empty() => game.player.clone(),
                _ => Language::English.anonymous(),
            };
            if let Some(score) = Score::of(entry, name, entry.local_date(&zone).date())
                && self.find(entry.id).is_none()
            {
                self.enter(score);
            }
        }
    }

    pub(super) fn withdraw(&mut self, ids: &BTreeSet<GameId>) {
        self.0.retain(|score| !ids.contains(&score.id));
    }

    pub(crate) fn best(
        &self,
        board: Board,
        no_guess: bool,
        unassisted: bool,
    ) -> impl Iterator<Item = &Score> {
        let counts = move |score: &&Score| {
            (score.board, score.no_guess) == (board, no_guess) && !(unassisted && score.assisted)
        };
        self.0.iter().filter(counts).take(PLACES)
    }

    /// A standard level's board, or the custom boards that have a time, smallest first.
    pub(crate) fn boards(&self, category: Category) -> Vec<Board> {
        let ranked = self.0.iter().filter(|score| score.category() == category);
        let mut boards: Vec<_> = ranked.map(|it| it.board).chain(category.level.board()).collect();
        boards.sort_by_key(|board| (board.area(), board.width(), board.mines()));
        boards.dedup();
        boards
    }

    pub(crate) fn find(&self, id: GameId) -> Option<&Score> {
        self.0.iter().find(|score| score.id == id)
    }

    /// Says whether the score takes a place.
    pub(super) fn enter(&mut self, score: Score) -> bool {
        let Score { id, board, .. } = score;
        self.0.insert(self.0.partition_point(|other| other.millis <= score.millis), score);
        let stays = |score: &&Score| score.board != board || self.has_place(score);
        self.0 = self.0.iter().filter(stays).cloned().collect();
        self.find(id).is_some()
    }

    fn has_place(&self, score: &Score) -> bool {
        self.best(score.board, score.no_guess, !score.assisted).any(|other| other.id == score.id)
    }

    pub(super) fn rename(&mut self, id: GameId, name: String) {
        if let Some(score) = self.0.iter_mut().find(|score| score.id == id) {
            score.name = name;
        }
    }

    pub(super) fn ids(&self) -> Vec<GameId> {
        self.0.iter().map(|score| score.id).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ScoreRecord {
    id: u32,
    name: String,
    millis: u64,
    date: DateRecord,
    board: BoardRecord,
    no_guess: bool,
    assisted: bool,
}

impl Ledger for Rankings {
    const FILE: &str = "scores.bin";
    const REBUILD: Option<fn(&[Entry]) -> Self> = Some(Self::of_history);
}

impl Stored for Rankings {
    const MAGIC: &[u8; 8] = b"RMSCORES";
    const VERSION: u16 = 1;
    type Record = Vec<ScoreRecord>;

    fn to_record(&self) -> Self::Record {
        let record = |score: &Score| ScoreRecord {
            id: score.id.0,
            name: score.name.clone(),
            millis: score.millis,
            date: DateRecord::of(score.date),
            board: BoardRecord::of(score.board),
            no_guess: score.no_guess,
            assisted: score.assisted,
        };
        self.0.iter().map(record).collect()
    }

    fn from_record(records: Self::Record) -> Option<Self> {
        let score = |record: ScoreRecord| {
            Some(Score {
                id: GameId(record.id),
                name: record.name,
                millis: checked_millis(record.millis)?,
                date: record.date.date()?,
                board: record.board.board()?,
                no_guess: record.no_guess,
                assisted: record.assisted,
            })
        };
        let scores: Vec<Score> = records.into_iter().map(score).collect::<Option<_>>()?;
        scores.is_sorted_by_key(|score| score.millis).then_some(Self(scores))
    }
}
