//! The rules of Minesweeper, and the files in which other programs keep boards.
//!
//! A [`Field`] knows where the mines are. A [`View`] knows only what a player can see.

mod board;
mod field;
mod game;
mod grid;
mod layout_file;
mod position_file;
mod replay;
#[cfg(test)]
pub(crate) mod testing;
mod view;

pub use board::{Board, BoardError, Opening};
pub use field::Field;
pub use grid::Cell;
pub use position_file::PositionError;
pub use view::View;

pub(crate) use board::Level;
pub(crate) use game::{Game, Mark, Move, Outcome, Tile};
pub(crate) use grid::Grid;
pub(crate) use position_file::{PositionReader, position_text};
pub(crate) use replay::{Replay, Step};
