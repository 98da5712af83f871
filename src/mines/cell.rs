//! The coordinates of a board.

/// A place on the board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    y: u8,
    x: u8,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { y, x }
    }

    /// The column.
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The row.
    pub const fn y(self) -> u8 {
        self.y
    }

    /// The number of king's moves to `other`.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}
