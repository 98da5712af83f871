//! The rules of Minesweeper, and the files in which other programs keep boards.
//!
//! A [`Field`] knows where the mines are. A [`View`] knows only what a player can see.

mod board;
mod buttons;
mod cell;
mod difficulty;
mod field;
pub(crate) mod figures;
pub(crate) mod formats;
mod game;
mod grid;
mod pointer;
mod position;
mod recording;
mod rules;
mod sketch;
mod standing;
#[cfg(test)]
pub(crate) mod testing;
mod view;

pub use board::{Board, BoardError, Opening};
pub use cell::Cell;
pub use field::Field;
pub use formats::PositionError;
pub use game::{Game, Mark, Move, Outcome};
pub use view::View;

pub(crate) use board::Level;
pub(crate) use buttons::{Buttons, Click, Clicks, PointerAction};
pub(crate) use difficulty::Difficulty;
pub(crate) use figures::Figures;
pub(crate) use formats::PositionReader;
pub(crate) use game::Tile;
pub(crate) use grid::Grid;
pub(crate) use pointer::{PointerEvent, PointerPath};
pub(crate) use position::Position;
pub(crate) use recording::{Metadata, Recording, TimedMove};
pub(crate) use rules::Rules;
pub(crate) use sketch::Sketch;
pub(crate) use standing::Standing;
