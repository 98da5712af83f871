//! A game of Connect Four, in progress or past.

use serde::{Deserialize, Serialize};

use super::envelope::Stored;
use super::records::{checked_millis, code, decoded};
use crate::four::{Column, Game, Skill};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FourGame {
    /// Legal from the empty board.
    pub(crate) moves: Vec<Column>,
    /// Of the computer, which has the second seat; `None` where two people play.
    pub(crate) skill: Option<Skill>,
    pub(crate) second_seat_began: bool,
    /// By seat: places in the window's list of disc colours.
    pub(crate) colours: [u8; 2],
    pub(crate) millis: u64,
    /// In seconds since 1970. The history sets it.
    pub(crate) date: Option<i64>,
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
    moves: Vec<u8>,
    skill: Option<u8>,
    second_seat_began: bool,
    colours: [u8; 2],
    millis: u64,
    date: Option<i64>,
}

const SKILLS: &[Skill] = &[Skill::Random, Skill::Easy, Skill::Medium, Skill::Hard, Skill::Perfect];

impl Stored for FourGame {
    const MAGIC: &[u8; 8] = b"RMFOURGO";
    const VERSION: u16 = 2;
    type Record = FourGameRecord;

    fn to_record(&self) -> FourGameRecord {
        let Self { second_seat_began, colours, millis, date, .. } = *self;
        let moves = self.moves.iter().map(|column| column.index() as u8).collect();
        let skill = self.skill.map(|skill| code(SKILLS, skill));
        FourGameRecord { moves, skill, second_seat_began, colours, millis, date }
    }

    fn from_record(record: FourGameRecord) -> Option<Self> {
        let FourGameRecord { second_seat_began, colours, date, .. } = record;
        let moves = record.moves.iter().map(|&index| Column::new(index.into()));
        let game = Self {
            moves: moves.collect::<Option<_>>()?,
            skill: record.skill.map_or(Some(None), |it| decoded(SKILLS, it).map(Some))?,
            second_seat_began,
            colours,
            millis: checked_millis(record.millis)?,
            date,
        };
        (game.game().moves() == game.moves).then_some(game)
    }
}
