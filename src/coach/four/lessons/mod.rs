//! A few lessons for a beginner: pictures of one idea, and then positions in which to use it.
//!
//! Positions are written as the columns played, from 1. The learner is always the one who began.

pub(crate) mod pictures;
pub(crate) mod practice;
mod ruling;
#[cfg(test)]
mod tests;

use crate::four::{Column, Game};
pub(crate) use ruling::Slip;

/// In the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lesson {
    Win,
    Block,
    /// Not playing under the square on which the other side wins.
    StayClear,
    MakeDoubleThreat,
    PreventDoubleThreat,
    Centre,
}

impl Lesson {
    pub(crate) const ALL: [Self; 6] = [
        Self::Win,
        Self::Block,
        Self::StayClear,
        Self::MakeDoubleThreat,
        Self::PreventDoubleThreat,
        Self::Centre,
    ];

    /// From 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    /// `None` after the last.
    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The easiest first. None of them is among the lesson's pictures.
    fn positions(self) -> [&'static str; practice::MOST_POSITIONS] {
        match self {
            Self::Win => ["56424543", "44331645", "55534425344554764331", "63345215616634344253"],
            Self::Block => ["34535414", "34353337", "445653452566", "3225334254"],
            Self::StayClear => [
                "13554443",
                "34543355544643334525",
                "235244443441365266553335",
                "74667443465216643643355555",
            ],
            Self::MakeDoubleThreat => ["444434", "463744", "5335434527", "343452522633"],
            Self::PreventDoubleThreat => ["733553", "54534355", "533566472474", "547344454215"],
            Self::Centre => ["", "4147", "444444", "41"],
        }
    }
}

fn game_of(moves: &str) -> Game {
    let columns: Vec<Column> = moves.chars().filter_map(Column::from_digit).collect();
    Game::of(&columns)
}
