//! A game of Connect Four, in progress or past.

use serde::{Deserialize, Serialize};

use super::codes::Coded;
use super::envelope::{Stored, unpack};
use super::records::checked_millis;
use crate::four::{Column, Game, Skill};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FourGame {
    /// Legal from the empty board.
    pub(crate) moves: Vec<Column>,
    /// Of the computer, which has the second seat; `None` where two people play.
    pub(crate) skill: Option<Skill>,
    pub(crate) second_seat_began: bool,
    /// By seat: places in the window's list of disc colours.
    pub(crate) colours: [u8; 2],
    pub(crate) millis: u64,
    /// When it ended, in seconds since 1970.
    pub(crate) date: Option<i64>,
    /// A random number that stays with the game when moves are taken back. Format version 2 had
    /// none, which reads as 0.
    pub(crate) serial: u64,
    pub(crate) was_taken_back: bool,
    pub(crate) is_imported: bool,
}

impl FourGame {
    /// Whether a person made the move that has so many before it.
    pub(crate) fn is_by_person(&self, index: usize) -> bool {
        self.skill.is_none() || index.is_multiple_of(2) != self.second_seat_began
    }

    pub(crate) fn game(&self) -> Game {
        Game::of(&self.moves)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FourGameRecord {
    version_2: Version2FourRecord,
    serial: u64,
    was_taken_back: bool,
    is_imported: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Version2FourRecord {
    moves: Vec<u8>,
    skill: Option<u8>,
    second_seat_began: bool,
    colours: [u8; 2],
    millis: u64,
    date: Option<i64>,
}

impl Version2FourRecord {
    pub(super) fn game(self) -> Option<FourGame> {
        let mut moves = Vec::new();
        for index in self.moves {
            moves.push(Column::new(index.into())?);
        }
        if Game::of(&moves).moves() != moves {
            return None;
        }
        let skill = match self.skill {
            Some(code) => Some(Skill::from_code(code)?),
            None => None,
        };
        Some(FourGame {
            moves,
            skill,
            second_seat_began: self.second_seat_began,
            colours: self.colours,
            millis: checked_millis(self.millis)?,
            date: self.date,
            ..FourGame::default()
        })
    }
}

impl Stored for FourGame {
    const MAGIC: &[u8; 8] = b"RMFOURGO";
    const VERSION: u16 = 3;
    type Record = FourGameRecord;

    fn to_record(&self) -> FourGameRecord {
        FourGameRecord {
            version_2: Version2FourRecord {
                moves: self.moves.iter().map(|column| column.index() as u8).collect(),
                skill: self.skill.map(Skill::to_code),
                second_seat_began: self.second_seat_began,
                colours: self.colours,
                millis: self.millis,
                date: self.date,
            },
            serial: self.serial,
            was_taken_back: self.was_taken_back,
            is_imported: self.is_imported,
        }
    }

    fn from_record(record: FourGameRecord) -> Option<Self> {
        let FourGameRecord { version_2, serial, was_taken_back, is_imported } = record;
        Some(Self { serial, was_taken_back, is_imported, ..version_2.game()? })
    }

    fn migrate(version: u16, body: &[u8]) -> Option<Self> {
        match version {
            2 => unpack::<Version2FourRecord>(body)?.game(),
            _ => None,
        }
    }
}
