//! Connect Four: the rules, an exact solver and a computer opponent.
//!
//! | layer | files |
//! |---|---|
//! | the rules | `bits`, `column`, `position`, `game`, `score` |
//! | one yes-or-no question | `search`, with `node`, `follow_up`, `order`, `lines` and `queue` |
//! | its memory and threads | `prover`, with `table` and `crew` |
//! | from questions to a score | `inquiry`, `book`, `solver` |
//! | the opponent | `computer`, `lookahead` |
//!
//! ```
//! use retromines::four::{Position, Solver};
//!
//! // The first player holds columns 3 and 4 of the bottom row and wins with their fourth disc.
//! let position: Position = "4433".parse()?;
//! assert_eq!(Solver::new().score(position), 22 - 4);
//! # Ok::<(), retromines::four::ParsePositionError>(())
//! ```

mod bits;
mod book;
mod column;
mod computer;
mod crew;
mod follow_up;
mod game;
mod inquiry;
mod lines;
mod lookahead;
mod node;
mod order;
mod position;
mod prover;
mod queue;
mod score;
mod search;
mod solver;
mod table;

pub(crate) use bits::{COLUMNS, ROWS};
pub(crate) use book::{Book, Builder};
pub(crate) use column::Column;
pub(crate) use computer::{Computer, Skill};
pub(crate) use game::Game;
pub(crate) use position::{IllegalMove, Outcome, Side};
pub use position::{ParsePositionError, Position};
pub(crate) use score::Verdict;
pub use solver::Solver;
pub(crate) use solver::every_core;

#[cfg(test)]
mod tests;
