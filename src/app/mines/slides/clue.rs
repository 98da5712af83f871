//! One number of a step, and the ways to light it.

use crate::app::mines::scene::notes::{Bound, Hue, Note, Notes, each};
use crate::mines::{Board, Cell};

#[derive(Clone)]
pub(super) struct Clue {
    pub(super) cell: Cell,
    pub(super) hue: Hue,
    pub(super) value: usize,
    /// Its value less its known `mines`.
    pub(super) needs: usize,
    /// Its covered neighbours that are still undecided.
    pub(super) room: Vec<Cell>,
    pub(super) mines: Vec<Cell>,
    pub(super) are_mines_flagged: bool,
}

impl Clue {
    pub(super) fn is_reduced(&self) -> bool {
        self.needs < self.value
    }

    pub(super) fn alone(&self) -> Notes {
        let reduced = self.is_reduced().then_some(self.needs as u8);
        vec![(self.cell, Note::Number(self.hue, reduced))]
    }

    pub(super) fn with_tiles(&self, tiles: &[Cell]) -> Notes {
        [self.alone(), each(tiles, Note::Group(self.hue, self.cell))].concat()
    }

    /// With tiles that hold so many `mines` between them.
    pub(super) fn with_count(&self, tiles: &[Cell], bound: Bound, mines: usize) -> Notes {
        let mut notes = self.with_tiles(tiles);
        if let Some(&middle) = tiles.get(tiles.len().saturating_sub(1) / 2) {
            notes.push((middle, Note::Count(self.hue, bound, mines as u8)));
        }
        notes
    }

    pub(super) fn with_surroundings(&self, board: Board) -> Notes {
        [self.alone(), surroundings(board, self.cell, self.hue)].concat()
    }

    /// The part of its room that one of the `others` touches too.
    pub(super) fn shared_with(&self, others: &[Clue]) -> Vec<Cell> {
        let is_shared = |cell: &Cell| others.iter().any(|other| other.room.contains(cell));
        self.room.iter().copied().filter(is_shared).collect()
    }
}

/// A number's tile and all its neighbours, as one group.
pub(super) fn surroundings(board: Board, number: Cell, hue: Hue) -> Notes {
    let cells: Vec<Cell> = board.neighbours(number).chain([number]).collect();
    each(&cells, Note::Group(hue, number))
}
