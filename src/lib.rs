//! Classic Minesweeper and Connect Four, and the engines that play them.

mod cancel;
mod cli;
mod dice;

pub use cli::run;
