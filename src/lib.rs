//! Classic Minesweeper and Connect Four, and the engines that play them.

#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports, reason = "the app uses them"))]

mod bot;
mod cancel;
mod dice;
pub mod four;
pub mod mines;
pub mod solver;
#[cfg(test)]
mod testing;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod coach;
#[cfg(feature = "app")]
mod language;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod render;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod ui;

pub use bot::no_guess;
#[cfg(feature = "app")]
pub use cli::run;
