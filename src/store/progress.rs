//! The player's lessons, drills and mistakes.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::envelope::Stored;
use super::folder::{Folder, Ledger};
use super::records::{BoardRecord, code, decoded};
use super::trouble::Trouble;
use crate::coach::course::Lesson;
use crate::coach::mistakes::Mistake;
use crate::coach::progress::{Attempt, Card, Day, Progress};
use crate::mines::{Cell, Mark, Position, Tile};
use crate::solver::Pattern;

pub(crate) fn today() -> Day {
    (jiff::Zoned::now().date() - Date::constant(1970, 1, 1)).get_days()
}

impl Folder {
    pub(crate) fn learn(&mut self, change: impl FnOnce(&mut Progress)) -> Result<(), Trouble> {
        self.update(change)
    }

    pub(crate) fn add_mistakes(&mut self, mistakes: Vec<Mistake>) -> Result<(), Trouble> {
        if mistakes.is_empty() {
            Ok(())
        } else {
            self.learn(|progress| progress.add_mistakes(mistakes, today()))
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ProgressRecord {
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
    fn of(&Card { ref mistake, due, streak }: &Card) -> Self {
        let Mistake { position, played, pattern } = mistake;
        let tile = |cell| {
            position.view().number(cell).unwrap_or(if position.is_flagged(cell) {
                FLAGGED
            } else {
                COVERED
            })
        };
        let (board, tiles) =
            (BoardRecord::of(position.board()), position.board().cells().map(tile).collect());
        Self {
            board,
            tiles,
            played: (played.x(), played.y()),
            pattern: code(&Pattern::ALL, *pattern),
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
            mistake: Mistake { position, played, pattern: decoded(&Pattern::ALL, self.pattern)? },
            due: self.due,
            streak: self.streak,
        })
    }
}

impl Ledger for Progress {
    const FILE: &str = "progress.bin";
}

impl Stored for Progress {
    const MAGIC: &[u8; 8] = b"RMLEARNT";
    const VERSION: u16 = 2;
    type Record = ProgressRecord;

    fn to_record(&self) -> ProgressRecord {
        let attempts = self.attempts.iter().flat_map(|(&pattern, attempts)| {
            attempts.iter().map(move |it| (code(&Pattern::ALL, pattern), it.is_right, it.millis))
        });
        ProgressRecord {
            lessons_done: self
                .lessons_done
                .iter()
                .map(|&lesson| code(&Lesson::ALL, lesson))
                .collect(),
            attempts: attempts.collect(),
            cards: self.cards.iter().map(CardRecord::of).collect(),
        }
    }

    fn from_record(record: ProgressRecord) -> Option<Self> {
        let mut progress = Self {
            lessons_done: record
                .lessons_done
                .into_iter()
                .map(|it| decoded(&Lesson::ALL, it))
                .collect::<Option<_>>()?,
            cards: record.cards.into_iter().map(CardRecord::card).collect::<Option<_>>()?,
            ..Self::default()
        };
        for (pattern, is_right, millis) in record.attempts {
            progress.note(decoded(&Pattern::ALL, pattern)?, Attempt { is_right, millis });
        }
        Some(progress)
    }
}
