//! The best times.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::envelope::Stored;
use super::folder::Ledger;
use super::records::{BoardRecord, checked_millis};
use super::{Ending, GameId, Standing};
use crate::mines::{Board, Level};

const PLACES: usize = 5;

/// Games that are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Category {
    pub(crate) level: Level,
    pub(crate) no_guess: bool,
}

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
    pub(super) fn new(id: GameId, ending: &Ending, date: Date) -> Self {
        Self {
            id,
            name: ending.name.clone(),
            millis: ending.replay.millis,
            date,
            board: ending.replay.field().board(),
            no_guess: ending.no_guess,
            assisted: ending.standing == Standing::Assisted,
        }
    }

    pub(crate) fn category(&self) -> Category {
        Category { level: self.board.level(), no_guess: self.no_guess }
    }
}

/// For each category the best five of all, and the best five without help: so a time with help
/// never costs one without. Fastest first; of equal times the earlier leads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rankings(Vec<Score>);

impl Rankings {
    pub(crate) fn best(
        &self,
        category: Category,
        unassisted: bool,
    ) -> impl Iterator<Item = &Score> {
        let counts =
            move |score: &&Score| score.category() == category && !(unassisted && score.assisted);
        self.0.iter().filter(counts).take(PLACES)
    }

    pub(crate) fn find(&self, id: GameId) -> Option<&Score> {
        self.0.iter().find(|score| score.id == id)
    }

    /// Says whether the score takes a place.
    pub(super) fn enter(&mut self, score: Score) -> bool {
        let id = score.id;
        self.0.insert(self.0.partition_point(|other| other.millis <= score.millis), score);
        self.0 = self.0.iter().filter(|score| self.has_place(score)).cloned().collect();
        self.find(id).is_some()
    }

    fn has_place(&self, score: &Score) -> bool {
        self.best(score.category(), !score.assisted).any(|other| other.id == score.id)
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
