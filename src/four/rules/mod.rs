//! The board as bits, its moves, and what a position is worth.

pub(super) mod bits;
pub(super) mod column;
pub(super) mod game;
pub(super) mod position;
pub(super) mod score;
