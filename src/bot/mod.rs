//! The solver at play on real mines: to deal boards that need no guess, and to count its wins.

pub(crate) mod days_board;
pub(crate) mod efficient;
pub mod no_guess;
pub(crate) mod selfplay;
