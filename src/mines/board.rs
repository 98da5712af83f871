//! What is agreed before a game: the size, the number of mines and the rule for the first click.

use std::fmt;
use std::ops::RangeInclusive;

use super::Cell;

/// A size and a mine count that leave at least one cell free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u8,
    height: u8,
    mines: u16,
}

/// Why a size and a mine count make no board. Each variant holds the range that would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The board is too narrow or too wide.
    #[error("the width must be from {} to {}", .0.start(), .0.end())]
    Width(RangeInclusive<usize>),
    /// The board is too flat or too tall.
    #[error("the height must be from {} to {}", .0.start(), .0.end())]
    Height(RangeInclusive<usize>),
    /// There are too few mines, or more than fit.
    #[error("a board of this size takes from {} to {} mines", .0.start(), .0.end())]
    Mines(RangeInclusive<usize>),
}

impl Board {
    /// The first level of most other programs.
    pub(crate) const BEGINNER: Self = Self::known(9, 9, 10);
    pub(crate) const MAX_SIDE: usize = 100;
    pub(crate) const PLAYABLE_SIDES: RangeInclusive<usize> = 2..=30;
    pub(crate) const MAX_PLAYABLE_MINES: usize = 800;

    /// A board of up to 100x100.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, BoardError> {
        Self::within(1..=Self::MAX_SIDE, 0..=usize::MAX, width, height, mines)
    }

    /// For constants, which the compiler checks.
    pub(crate) const fn known(width: u8, height: u8, mines: u16) -> Self {
        assert!(
            width as usize <= Self::MAX_SIDE
                && height as usize <= Self::MAX_SIDE
                && mines < width as u16 * height as u16
        );
        Self { width, height, mines }
    }

    pub(crate) fn is_playable(self) -> bool {
        Self::playable(self.width.into(), self.height.into(), self.mines()).is_ok()
    }

    /// A board that the window takes.
    pub(crate) fn playable(width: usize, height: usize, mines: usize) -> Result<Self, BoardError> {
        Self::within(Self::PLAYABLE_SIDES, 1..=Self::MAX_PLAYABLE_MINES, width, height, mines)
    }

    fn within(
        sides: RangeInclusive<usize>,
        counts: RangeInclusive<usize>,
        width: usize,
        height: usize,
        mines: usize,
    ) -> Result<Self, BoardError> {
        if !sides.contains(&width) {
            return Err(BoardError::Width(sides));
        }
        if !sides.contains(&height) {
            return Err(BoardError::Height(sides));
        }
        let counts = *counts.start()..=(*counts.end()).min(width * height - 1);
        if !counts.contains(&mines) {
            return Err(BoardError::Mines(counts));
        }
        Ok(Self { width: width as u8, height: height as u8, mines: mines as u16 })
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines.into()
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.x() < self.width && cell.y() < self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The up to eight cells that touch `cell`, in reading order. There are none if it is not on
    /// the board.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        const STEPS: &[(i8, i8)] =
            &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        // A step off the left or top edge wraps to 255, which no board contains.
        let steps = if self.contains(cell) { STEPS } else { &[] };
        steps
            .iter()
            .map(move |&(dx, dy)| {
                Cell::new(cell.x().wrapping_add_signed(dx), cell.y().wrapping_add_signed(dy))
            })
            .filter(move |&neighbour| self.contains(neighbour))
    }

    /// A board with less is won by luck more than by speed. These are the world rankings' limits.
    pub(crate) fn least_ranked_three_bv(self) -> usize {
        match self {
            Self::EASY | Self::BEGINNER => 2,
            Self::MEDIUM => 30,
            Self::HARD => 100,
            _ => 0,
        }
    }

    pub(crate) fn level(self) -> Level {
        let standard = Level::ALL.into_iter().find(|level| level.board() == Some(self));
        standard.unwrap_or(Level::Custom)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}/{}", self.width, self.height, self.mines)
    }
}

/// The four modes, each with its own rankings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Custom,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Custom];

    /// `None` for [`Level::Custom`], which is every other board.
    pub(crate) fn board(self) -> Option<Board> {
        match self {
            Self::Easy => Some(Board::EASY),
            Self::Medium => Some(Board::MEDIUM),
            Self::Hard => Some(Board::HARD),
            Self::Custom => None,
        }
    }
}

impl Board {
    /// 8x8 with 10 mines.
    pub const EASY: Self = Self { width: 8, height: 8, mines: 10 };
    /// 16x16 with 40 mines.
    pub const MEDIUM: Self = Self { width: 16, height: 16, mines: 40 };
    /// 30x16 with 99 mines.
    pub const HARD: Self = Self { width: 30, height: 16, mines: 99 };
}

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opening {
    /// The first cell is free of mines.
    #[default]
    Safe,
    /// Its neighbours are free too, where the mines fit elsewhere.
    Zero,
}

impl Opening {
    /// The cells that are kept free of mines when the game starts at `start`.
    pub(crate) fn spared(self, board: Board, start: Cell) -> Vec<Cell> {
        let mut spared = vec![start];
        let room = board.area() - board.mines();
        if self == Self::Zero && board.neighbours(start).count() < room {
            spared.extend(board.neighbours(start));
        }
        spared
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_name_the_value_that_is_wrong() {
        assert_eq!(Board::playable(1, 8, 1), Err(BoardError::Width(2..=30)));
        assert_eq!(Board::playable(8, 31, 1), Err(BoardError::Height(2..=30)));
        assert_eq!(Board::playable(2, 2, 4), Err(BoardError::Mines(1..=3)));
        assert_eq!(Board::playable(30, 30, 801), Err(BoardError::Mines(1..=800)));
        assert_eq!(Board::new(usize::MAX, usize::MAX, 1), Err(BoardError::Width(1..=100)));
    }

    #[test]
    fn corners_and_edges_have_fewer_neighbours() {
        let around = |x, y| Board::EASY.neighbours(Cell::new(x, y)).count();
        assert_eq!([around(0, 0), around(7, 7), around(0, 3), around(3, 3)], [3, 3, 5, 8]);
    }
}
