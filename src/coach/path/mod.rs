//! The path from the first click to real play: short lessons on chosen positions, and between them
//! whole boards that need just what has been learnt.

mod boards;
mod positions;
#[cfg(test)]
mod tests;

use super::exercise::{Ask, Exercise};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Opening, Position, View};
use crate::solver::Pattern;

/// The size of the chosen positions, and sparse enough for a first click to open much of it.
const FIRST_CLICK_BOARD: Board = Board::known(8, 6, 8);

/// In the order of teaching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lesson {
    FirstClick,
    Flag,
    SafeTile,
    FirstBoard,
    Counting,
    Chord,
    CountingBoard,
    OneOne,
    OneTwo,
    PairsBoard,
    Reduction,
    OneTwoOne,
    OneTwoTwoOne,
    RowsBoard,
    Hole,
    Overlap,
    OverlapBoard,
    Chain,
    MineCount,
    LastBoard,
    Guessing,
    RealGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chapter {
    Basics,
    TwoNumbers,
    Expert,
}

impl Lesson {
    pub(crate) const ALL: [Self; 22] = [
        Self::FirstClick,
        Self::Flag,
        Self::SafeTile,
        Self::FirstBoard,
        Self::Counting,
        Self::Chord,
        Self::CountingBoard,
        Self::OneOne,
        Self::OneTwo,
        Self::PairsBoard,
        Self::Reduction,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::RowsBoard,
        Self::Hole,
        Self::Overlap,
        Self::OverlapBoard,
        Self::Chain,
        Self::MineCount,
        Self::LastBoard,
        Self::Guessing,
        Self::RealGame,
    ];

    /// Its name in `assets/lessons.txt` and in the language files.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::FirstClick => "first-click",
            Self::Flag => "flag",
            Self::SafeTile => "safe-tile",
            Self::FirstBoard => "first-board",
            Self::Counting => "counting",
            Self::Chord => "chord",
            Self::CountingBoard => "counting-board",
            Self::OneOne => "one-one",
            Self::OneTwo => "one-two",
            Self::PairsBoard => "pairs-board",
            Self::Reduction => "reduction",
            Self::OneTwoOne => "one-two-one",
            Self::OneTwoTwoOne => "one-two-two-one",
            Self::RowsBoard => "rows-board",
            Self::Hole => "hole",
            Self::Overlap => "overlap",
            Self::OverlapBoard => "overlap-board",
            Self::Chain => "chain",
            Self::MineCount => "mine-count",
            Self::LastBoard => "last-board",
            Self::Guessing => "guessing",
            Self::RealGame => "real-game",
        }
    }

    /// From 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    pub(crate) fn chapter(self) -> Chapter {
        if self < Self::OneOne {
            Chapter::Basics
        } else if self < Self::Hole {
            Chapter::TwoNumbers
        } else {
            Chapter::Expert
        }
    }

    /// What it teaches, if that is a pattern.
    pub(crate) fn pattern(self) -> Option<Pattern> {
        Some(match self {
            Self::Counting => Pattern::Counting,
            Self::OneOne => Pattern::OneOne,
            Self::OneTwo => Pattern::OneTwo,
            Self::OneTwoOne => Pattern::OneTwoOne,
            Self::OneTwoTwoOne => Pattern::OneTwoTwoOne,
            Self::Hole => Pattern::Hole,
            Self::Overlap => Pattern::Overlap,
            Self::Chain => Pattern::Chain,
            Self::MineCount => Pattern::MineCount,
            _ => return None,
        })
    }

    pub(crate) fn on(pattern: Pattern) -> Self {
        let lesson = Self::ALL.into_iter().find(|lesson| lesson.pattern() == Some(pattern));
        lesson.expect("every pattern has a lesson")
    }

    pub(crate) fn is_whole_board(self) -> bool {
        boards::board_of(self).is_some()
    }

    /// How many exercises must be passed. Where there are several, the first is an example.
    pub(crate) fn length(self) -> usize {
        if self == Self::RealGame {
            0
        } else if self == Self::FirstClick || self.is_whole_board() {
            1
        } else {
            3
        }
    }

    /// The exercise that follows so many `earlier` ones of this lesson, passed or not. `None` for
    /// the real game, and when cancelled.
    pub(crate) fn exercise(
        self,
        earlier: usize,
        dice: &mut Dice,
        cancel: &Cancel,
    ) -> Option<Exercise> {
        if self == Self::FirstClick {
            let position = Position::new(View::covered(FIRST_CLICK_BOARD), |_| false);
            let stand_in = Field::deal(FIRST_CLICK_BOARD, Cell::new(0, 0), Opening::Zero, dice);
            Exercise::new(&position, stand_in, Ask::FirstClick, None, cancel)
        } else if self.is_whole_board() {
            boards::deal(self, dice, cancel)
        } else {
            positions::exercise(self, earlier, dice, cancel)
        }
    }
}
