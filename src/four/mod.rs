//! Connect Four: the rules, an exact solver and a computer opponent.
//!
//! ```
//! use retromines::four::{Outcome, Position, Side, Solver};
//!
//! // The first player holds columns 3 and 4 of the bottom row and wins with their fourth disc.
//! let (mut position, mut solver) = ("4433".parse::<Position>()?, Solver::new());
//! assert_eq!(solver.score(position), 22 - 4);
//! while let Some(column) = solver.best_move(position) {
//!     position = position.play(column)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Win(Side::First)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod book;
mod opponent;
mod rules;
mod search;
mod solver;
#[cfg(test)]
mod tests;

pub use opponent::computer::Skill;
pub use rules::column::Column;
pub use rules::position::{IllegalMove, Outcome, ParsePositionError, Position, Side};
pub use solver::Solver;

pub(crate) use book::{Book, Builder};
pub(crate) use opponent::computer::Computer;
pub(crate) use rules::bits::{COLUMNS, ROWS};
pub(crate) use rules::game::Game;
pub(crate) use rules::score::{Rating, Verdict};
pub(crate) use solver::every_core;
