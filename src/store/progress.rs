//! The player's lessons, drills and mistakes.

use serde::{Deserialize, Serialize};

use super::codes::Coded;
use super::envelope::{Stored, unpack};
use super::folder::Folder;
use super::ledger::Ledger;
use super::records::BoardRecord;
use super::trouble::Trouble;
use crate::coach::course::Lesson;
use crate::coach::mistakes::Mistake;
use crate::coach::progress::{Attempt, Card, Day, MistakeOrigin, Progress};
use crate::mines::{Cell, Mark, Position, Tile};
use crate::solver::Pattern;

impl Folder {
    pub(crate) fn learn(&mut self, change: impl FnOnce(&mut Progress)) -> Result<(), Trouble> {
        self.update(change)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ProgressRecord {
    version_2: Version2,
    /// For each card: whether its game was imported, and that game's date.
    origins: Vec<(bool, i64)>,
}

#[derive(Serialize, Deserialize)]
struct Version2 {
    lessons_done: Vec<u8>,
    /// A pattern, whether the answer was right, and its milliseconds.
    attempts: Vec<(u8, bool, u32)>,
    cards: Vec<CardRecord>,
}

#[derive(Serialize, Deserialize)]
struct CardRecord {
    board: BoardRecord,
    /// In reading order: a number, [`COVERED`] or [`FLAGGED`].
    tiles: Vec<u8>,
    played: (u8, u8),
    pattern: u8,
    due: Day,
    streak: u8,
}

const COVERED: u8 = 9;
const FLAGGED: u8 = 10;

impl CardRecord {
    fn of(&Card { ref mistake, due, streak, .. }: &Card) -> Self {
        let Mistake { position, played, pattern } = mistake;
        let tile = |cell| {
            position.view().number(cell).unwrap_or(if position.is_flagged(cell) {
                FLAGGED
            } else {
                COVERED
            })
        };
        let board = BoardRecord::of(position.board());
        let tiles = position.board().cells().map(tile).collect();
        Self {
            board,
            tiles,
            played: (played.x(), played.y()),
            pattern: pattern.to_code(),
            due,
            streak,
        }
    }

    fn card(self) -> Option<Card> {
        let played = Cell::new(self.played.0, self.played.1);
        let board = self
            .board
            .board()
            .filter(|board| board.area() == self.tiles.len() && board.contains(played))?;
        let position = Position::of_tiles(board, |cell| {
            match self.tiles
                [usize::from(cell.y()) * usize::from(board.width()) + usize::from(cell.x())]
            {
                number @ 0..=8 => Tile::Number(number),
                FLAGGED => Tile::Covered(Mark::Flag),
                _ => Tile::Covered(Mark::None),
            }
        });
        Some(Card {
            mistake: Mistake { position, played, pattern: Pattern::from_code(self.pattern)? },
            due: self.due,
            streak: self.streak,
            origin: MistakeOrigin::default(),
        })
    }
}

impl Ledger for Progress {
    const FILE: &str = "progress.bin";
}

impl Stored for Progress {
    const MAGIC: &[u8; 8] = b"RMLEARNT";
    const VERSION: u16 = 3;
    type Record = ProgressRecord;

    fn to_record(&self) -> ProgressRecord {
        let mut attempts = Vec::new();
        for (pattern, of_pattern) in &self.attempts {
            for attempt in of_pattern {
                attempts.push((pattern.to_code(), attempt.is_right, attempt.millis));
            }
        }
        let version_2 = Version2 {
            lessons_done: self.lessons_done.iter().map(|lesson| lesson.to_code()).collect(),
            attempts,
            cards: self.cards.iter().map(CardRecord::of).collect(),
        };
        let origins = self.cards.iter().map(|card| (card.origin.is_imported, card.origin.date));
        ProgressRecord { version_2, origins: origins.collect() }
    }

    fn from_record(ProgressRecord { version_2, origins }: ProgressRecord) -> Option<Self> {
        let mut progress = Self::default();
        for code in version_2.lessons_done {
            progress.lessons_done.insert(Lesson::from_code(code)?);
        }
        for (pattern, is_right, millis) in version_2.attempts {
            progress.note(Pattern::from_code(pattern)?, Attempt { is_right, millis });
        }
        for card in version_2.cards {
            progress.cards.push(card.card()?);
        }
        for (card, (is_imported, date)) in progress.cards.iter_mut().zip(origins) {
            card.origin = MistakeOrigin { is_imported, date };
        }
        Some(progress)
    }

    fn migrate(version: u16, body: &[u8]) -> Option<Self> {
        match version {
            2 => {
                Self::from_record(ProgressRecord { version_2: unpack(body)?, origins: Vec::new() })
            }
            _ => None,
        }
    }
}
