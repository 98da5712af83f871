//! What is deduced for one cell, and where.

use super::neighbours::Neighbours;
use crate::mines::{Board, Cell};

/// A cell's place among the squares. They have a margin, so every cell has eight neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(u16);

const _: () = assert!((Board::MAX_SIDE + 2).pow(2) <= u16::MAX as usize, "spots would overflow");

impl Spot {
    pub(super) fn of(board: Board, cell: Cell) -> Self {
        let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
        Self(((y + 1) * Self::stride(board) + x + 1) as u16)
    }

    pub(super) fn at(index: usize) -> Self {
        Self(index as u16)
    }

    pub(super) fn cell(self, board: Board) -> Cell {
        let stride = Self::stride(board) as u16;
        Cell::new((self.0 % stride - 1) as u8, (self.0 / stride - 1) as u8)
    }

    /// From one row to the next.
    pub(super) fn stride(board: Board) -> usize {
        usize::from(board.width()) + 2
    }

    pub(super) fn moved(self, step: i16) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// What a covered cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Free,
    Mine,
}

impl Content {
    pub(super) fn opposite(self) -> Self {
        if self == Self::Free { Self::Mine } else { Self::Free }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Unknown,
    /// Covered, but known to be free.
    Free,
    Mine,
    Number,
    /// The margin, or a number that is not heeded.
    Blank,
}

impl State {
    /// For tables by `state as usize`, which unlike a branch cannot be mispredicted.
    pub(super) const ALL: [Self; 5] =
        [Self::Unknown, Self::Free, Self::Mine, Self::Number, Self::Blank];

    /// What a covered cell is known to hold.
    pub(super) fn content(self) -> Option<Content> {
        match self {
            Self::Free => Some(Content::Free),
            Self::Mine => Some(Content::Mine),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    pub(super) state: State,
    /// The cell's number, or 0 while it has none, less the known mines around it.
    pub(super) owed: i8,
    pub(super) unknowns: Neighbours,
    pub(super) numbers: Neighbours,
}

/// The spots of a whole board's squares that are wanted, in reading order.
pub(super) fn spots_where(
    squares: &[Square],
    is_wanted: impl Fn(&Square) -> bool,
) -> impl Iterator<Item = Spot> {
    (0..).zip(squares).filter_map(move |(index, square)| is_wanted(square).then_some(Spot(index)))
}
