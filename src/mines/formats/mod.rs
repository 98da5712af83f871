//! The files in which Minesweeper programs exchange positions and layouts.

mod layout;
mod position;

pub use position::PositionError;
pub(crate) use position::PositionReader;
