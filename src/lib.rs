//! Classic Minesweeper and Connect Four, and the engines that play them.

mod app;
mod bot;
mod cancel;
mod cli;
mod coach;
mod dice;
pub mod four;
mod language;
pub mod mines;
mod platform;
mod render;
pub mod solver;
mod store;
#[cfg(test)]
mod testing;
mod ui;

pub use bot::no_guess;
pub use cli::run;
