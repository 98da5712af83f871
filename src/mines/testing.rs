//! Random fields and moves for property tests.

use proptest::prelude::*;

use super::{Board, Cell, Field, Mark, Move, Opening};
use crate::dice::Dice;

const MAX_SIDE: u8 = 7;

/// A small field whose top left cell is free.
pub(crate) fn any_field() -> impl Strategy<Value = Field> {
    let side = || 2..=usize::from(MAX_SIDE);
    (side(), side(), 0..35_usize, any::<u64>()).prop_map(|(width, height, percent, seed)| {
        let board = Board::new(width, height, 1 + width * height * percent / 100).unwrap();
        Field::deal(board, Cell::new(0, 0), Opening::Safe, &mut Dice::new(seed))
    })
}

/// Moves of every kind, some of them outside a smaller field.
pub(crate) fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    let any_move = (0..MAX_SIDE, 0..MAX_SIDE, 0..7).prop_map(|(x, y, kind)| {
        let cell = Cell::new(x, y);
        match kind {
            0 => Move::Open(cell),
            1 | 2 => Move::Chord(cell),
            3 | 4 => Move::Mark(cell, Mark::Flag),
            5 => Move::Mark(cell, Mark::Question),
            _ => Move::Mark(cell, Mark::None),
        }
    });
    prop::collection::vec(any_move, 0..150)
}
