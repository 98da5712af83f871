//! Some of the eight neighbours of a cell, as one bit each:
//!
//! ```text
//! 0 1 2
//! 3 . 4
//! 5 6 7
//! ```

use std::iter;

/// The way from a cell to one of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction(u8);

impl Direction {
    pub(super) const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub(super) fn opposite(self) -> Self {
        Self(7 - self.0)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0 % 8)
    }

    /// How far away the neighbour is, where rows of `stride` cells lie end to end.
    pub(super) fn step(self, stride: usize) -> isize {
        let (column, row) = self.in_block();
        (isize::from(row) - 1) * stride as isize + isize::from(column) - 1
    }

    /// The column and row of the neighbour within the 3x3 block.
    fn in_block(self) -> (u8, u8) {
        [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)][self.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Neighbours(u8);

impl Neighbours {
    pub(super) const FULL: Self = Self(u8::MAX);

    /// For each cell inside the margin, the neighbours that are wanted. One pass for each direction
    /// lets the compiler handle many cells at once.
    pub(super) fn around_each<T>(
        cells: &[T],
        stride: usize,
        is_wanted: impl Fn(&T) -> bool,
    ) -> Vec<Self> {
        let mut masks = vec![Self::default(); cells.len()];
        let first = stride + 1;
        for direction in Direction::ALL {
            let neighbours = &cells[first.wrapping_add_signed(direction.step(stride))..];
            for (mask, neighbour) in masks[first..].iter_mut().zip(neighbours) {
                mask.insert_if(direction, is_wanted(neighbour));
            }
        }
        masks
    }

    pub(super) fn insert_if(&mut self, direction: Direction, condition: bool) {
        self.0 |= u8::from(condition) << direction.0;
    }

    pub(super) fn insert(&mut self, direction: Direction) {
        self.insert_if(direction, true);
    }

    pub(super) fn remove(&mut self, direction: Direction) {
        self.0 &= !(1 << direction.0);
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn first(self) -> Option<Direction> {
        (self.0 != 0).then(|| Direction(self.0.trailing_zeros() as u8))
    }

    pub(super) fn directions(mut self) -> impl Iterator<Item = Direction> + Clone {
        iter::from_fn(move || {
            let first = self.first()?;
            self.remove(first);
            Some(first)
        })
    }

    /// The mask of the neighbour in `direction`, drawn in the 5x5 block around this cell. There
    /// the masks of different neighbours can be compared.
    pub(super) fn seen_from_afar(self, direction: Direction) -> u32 {
        let (column, row) = direction.in_block();
        self.drawn_at(column, row)
    }

    /// This cell's own mask, drawn in the same block.
    pub(super) fn seen_from_centre(self) -> u32 {
        self.drawn_at(1, 1)
    }

    fn drawn_at(self, column: u8, row: u8) -> u32 {
        let bits = u32::from(self.0);
        let block =
            (bits & 0b111) | (bits & 0b1000) << 2 | (bits & 0b1_0000) << 3 | bits >> 5 << 10;
        block << (5 * row + column)
    }
}
