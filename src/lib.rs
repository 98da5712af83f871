//! Classic Minesweeper and Connect Four, and the engines that play them.

mod cancel;
mod cli;
mod dice;
pub mod four;
pub mod mines;

pub use cli::run;
