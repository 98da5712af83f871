//! Finding safe cells move after move, without starting afresh each time.

use super::budget::Budget;
use super::count::{Count, Frontier};
use super::deductions::{Deductions, State};
use crate::mines::{Cell, View};

/// Follows one game. It is told the numbers and names the cells that they prove safe.
#[derive(Clone, Debug)]
pub(crate) struct Deducer {
    known: Deductions,
    frontier: Frontier,
}

impl Deducer {
    pub(crate) fn new(view: &View) -> Self {
        Self { known: Deductions::new(view), frontier: Frontier::default() }
    }

    /// Takes note of a cell that was covered until now.
    pub(crate) fn reveal(&mut self, cell: Cell, number: u8) {
        self.known.reveal(self.known.spot(cell), number);
    }

    /// Takes note of those of the cells just `opened` that show a number in `view`, and of all
    /// that their zeros have opened.
    pub(crate) fn follow(&mut self, view: &View, mut opened: Vec<Cell>) {
        while let Some(cell) = opened.pop() {
            let Some(number) = view.number(cell) else { continue };
            if self.known[self.known.spot(cell)].state == State::Number {
                continue;
            }
            self.reveal(cell, number);
            if number == 0 {
                opened.extend(view.board().neighbours(cell));
            }
        }
    }

    /// Whether the cell is covered, and safe by one number at a time. It starts no count.
    pub(crate) fn is_plainly_safe(&mut self, cell: Cell) -> bool {
        self.known.settle().is_ok() && self.known[self.known.spot(cell)].state == State::Free
    }

    /// A covered cell that is certainly safe; `None` if there is none, or the budget ran out.
    pub(crate) fn safe_cell(&mut self, budget: &mut Budget) -> Option<Cell> {
        if self.known.free().is_empty() {
            self.known.settle().ok()?;
        }
        if self.known.free().is_empty() {
            let count = Count::new(&mut self.known, &self.frontier, budget).ok()?;
            count.decide(&mut self.known);
            self.frontier = count.frontier;
        }
        self.known.free().last().map(|&spot| self.known.cell(spot))
    }

    /// Whether the cell touches a number.
    pub(crate) fn is_seen(&self, cell: Cell) -> bool {
        !self.known[self.known.spot(cell)].numbers.is_empty()
    }

    /// Whether the cell is covered and not known to be safe or a mine.
    pub(crate) fn is_unknown(&self, cell: Cell) -> bool {
        self.known[self.known.spot(cell)].state == State::Unknown
    }
}
