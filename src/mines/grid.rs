//! A rectangle that holds one value for each cell.

use std::ops::{Index, IndexMut};

use super::{Board, Cell};

/// One value for every cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    width: u8,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn filled(board: Board, value: T) -> Self
    where
        T: Clone,
    {
        Self { width: board.width(), values: vec![value; board.area()] }
    }

    pub(crate) fn from_fn(board: Board, value: impl FnMut(Cell) -> T) -> Self {
        Self { width: board.width(), values: board.cells().map(value).collect() }
    }

    /// The values in reading order.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(cell.x() < self.width);
        usize::from(cell.y()) * usize::from(self.width) + usize::from(cell.x())
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
