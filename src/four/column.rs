//! A column that is known to be on the board. It is all there is to a move.

use std::fmt;

use super::bits::{COLUMNS, Cells, FIRST_COLUMN, ROWS, STRIDE};

/// People count columns from 1, as `Display` does; code counts them from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Column(u8);

impl Column {
    /// Central columns lie on more lines, so they tend to be the better moves.
    pub(super) const CENTRE_FIRST: [Self; COLUMNS] =
        [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];

    pub(crate) fn new(index: usize) -> Option<Self> {
        (index < COLUMNS).then_some(Self(index as u8))
    }

    /// From left to right.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn from_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(10)?.checked_sub(1)? as usize)
    }

    pub(super) fn mirrored(self) -> Self {
        Self(COLUMNS as u8 - 1 - self.0)
    }

    pub(super) fn cells(self) -> Cells {
        FIRST_COLUMN << (self.index() * STRIDE)
    }

    /// The cell in `row`, counted from 0 at the bottom. There is none above the board.
    pub(super) fn cell(self, row: usize) -> Cells {
        if row < ROWS { 1 << (self.index() * STRIDE + row) } else { 0 }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(formatter)
    }
}
