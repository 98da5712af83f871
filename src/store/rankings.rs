//! The best times.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::category::{Category, GameId};
use super::envelope::Stored;
use super::folder::Ledger;
use super::records::{BoardRecord, checked_millis};
use crate::mines::Board;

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
    pub(crate) fn category(&self) -> Category {
        Category { level: self.board.level(), no_guess: self.no_guess }
    }
}

/// For each board, with and without guesses, the best five of all, and the best five without help:
/// so a time with help never costs one without. Fastest first; of equal times the earlier leads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rankings(Vec<Score>);

impl Rankings {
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
        let (id, board) = (score.id, score.board);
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

    pub(super) fn ids(&self) -> impl Iterator<Item = GameId> {
        self.0.iter().map(|score| score.id)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ScoreRecord {
    id: u32,
    name: String,
    millis: u64,
    date: (i16, i8, i8),
    board: BoardRecord,
    no_guess: bool,
    assisted: bool,
}

impl Ledger for Rankings {
    const FILE: &str = "scores.bin";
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
            date: (score.date.year(), score.date.month(), score.date.day()),
            board: BoardRecord::of(score.board),
            no_guess: score.no_guess,
            assisted: score.assisted,
        };
        self.0.iter().map(record).collect()
    }

    fn from_record(records: Self::Record) -> Option<Self> {
        let score = |record: ScoreRecord| {
            let (year, month, day) = record.date;
            Some(Score {
                id: GameId(record.id),
                name: record.name,
                millis: checked_millis(record.millis)?,
                date: Date::new(year, month, day).ok()?,
                board: record.board.board()?,
                no_guess: record.no_guess,
                assisted: record.assisted,
            })
        };
        let scores: Vec<Score> = records.into_iter().map(score).collect::<Option<_>>()?;
        scores.is_sorted_by_key(|score| score.millis).then_some(Self(scores))
    }
}
