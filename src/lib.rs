//! Classic Minesweeper and Connect Four, and the engines that play them.

mod cancel;
mod cli;
mod dice;
pub mod four;
pub mod mines;
mod no_guess;
pub mod solver;

pub use cli::run;
