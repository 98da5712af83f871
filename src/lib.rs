//! Classic Minesweeper and Connect Four, and the engines that play them.

mod cancel;
mod cli;
mod dice;
pub mod four;

pub use cli::run;
