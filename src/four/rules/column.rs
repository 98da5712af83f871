//! A column that is known to be on the board. It is all there is to a move.

use std::fmt;

use super::bits::{COLUMNS, Cells, FIRST_COLUMN, ROWS, STRIDE};

/// People count columns from 1, as `Display` does; code counts them from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(u8);

impl Column {
    /// Central columns lie on more lines, so they tend to be the better moves.
    pub(in crate::four) const CENTRE_FIRST: [Self; COLUMNS] =
        [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];

    /// `None` unless `index` is 0 to 6.
    pub fn new(index: usize) -> Option<Self> {
        (index < COLUMNS).then_some(Self(index as u8))
    }

    /// From left to right.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS as u8).map(Self)
    }

    /// From 0 at the left.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn from_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(10)?.checked_sub(1)? as usize)
    }

    pub(crate) fn mirrored(self) -> Self {
        Self(COLUMNS as u8 - 1 - self.0)
    }

    pub(in crate::four) fn cells(self) -> Cells {
        FIRST_COLUMN << (self.index() * STRIDE)
    }

    /// The cell in `row`, counted from 0 at the bottom. There is none above the board.
    pub(in crate::four) fn cell(self, row: usize) -> Cells {
        if row < ROWS { 1 << (self.index() * STRIDE + row) } else { 0 }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(formatter)
    }
}
