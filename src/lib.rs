//! Classic Minesweeper and Connect Four, and the engines that play them.

mod app;
mod cancel;
mod cli;
mod dice;
pub mod four;
mod language;
pub mod mines;
pub mod no_guess;
mod platform;
mod render;
mod review;
mod selfplay;
pub mod solver;
mod store;
#[cfg(test)]
mod testing;
mod ui;

pub use cli::run;
