//! Classic Minesweeper and Connect Four, and the engines that play them.
//!
//! A whole Minesweeper bot, which plays twenty games by the hint engine's advice:
//!
//! ```
//! use retromines::mines::{Board, Field, Game, Opening, Outcome, View};
//! use retromines::solver::advise;
//!
//! let (board, opening) = (Board::EASY, Opening::Safe);
//! let start = advise(&View::covered(board), opening)?.cell().expect("a cell is free");
//! let mut wins = 0;
//! for seed in 0..20 {
//!     let mut game = Game::new(Field::seeded(board, start, opening, seed));
//!     while game.outcome().is_none() {
//!         // The view holds only what a player sees. Put your own idea here.
//!         let advice = advise(game.view(), opening)?;
//!         game.open(advice.cell().expect("a cell is free"));
//!     }
//!     wins += usize::from(game.outcome() == Some(Outcome::Won));
//! }
//! assert!(wins > 10);
//! # Ok::<(), retromines::solver::Contradiction>(())
//! ```
//!
//! [`solver::advise_efficiently`] plays for few clicks, and [`optimum`] knows the fewest.
//! [`four`] has the rules and the solver of Connect Four. The window and the command line are the
//! default feature `app`; a bot builds quicker with `default-features = false`.

#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports, reason = "the app uses them"))]

mod bot;
mod cancel;
mod dice;
pub mod four;
mod lines;
pub mod mines;
pub mod optimum;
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
mod document;
#[cfg(feature = "app")]
mod language;
#[cfg(feature = "app")]
mod picture;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "probes")]
#[doc(hidden)]
pub mod probes;
#[cfg(feature = "app")]
mod render;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod time_report;
#[cfg(feature = "app")]
mod ui;
#[cfg(feature = "app")]
mod user_files;

pub use bot::no_guess;
#[cfg(feature = "app")]
pub use cli::run;
