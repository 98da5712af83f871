//! Boards that logic alone finishes.

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Opening, View};
use crate::solver::{Budget, Deducer};

const WORK: usize = 100_000_000;

/// A field that needs no guess from `start`. `None` if the budget runs out, or when cancelled.
pub(crate) fn deal(board: Board, start: Cell, dice: &mut Dice, cancel: &Cancel) -> Option<Field> {
    let mut budget = Budget::new(WORK, cancel);
    loop {
        budget.spend(8 * board.area()).ok()?;
        let field = Field::deal(board, start, Opening::Zero, dice);
        let mut deducer = Deducer::new(&View::covered(board));
        let (mut next, mut opened) = (Some(start), 0);
        while let Some(cell) = next {
            deducer.reveal(cell, field.number(cell)?);
            opened += 1;
            next = deducer.safe_cell(&mut budget);
        }
        if opened + board.mines() == board.area() {
            return Some(field);
        }
    }
}
