//! The solver at play on real mines: to deal boards that need no guess, and to count its wins.

pub mod no_guess;
pub(crate) mod selfplay;
