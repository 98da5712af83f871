//! The files in which Minesweeper programs exchange positions, layouts and replays.

mod layout;
pub(crate) mod position;
#[cfg(feature = "app")]
pub(crate) mod replay;
#[cfg(feature = "app")]
pub(crate) mod shared;

#[cfg(feature = "app")]
pub(crate) use layout::LayoutError;
pub use position::PositionError;
pub(crate) use position::PositionReader;
