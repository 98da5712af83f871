//! Minesweeper skins that are made up at random, and what happens to a screenshot on its way.
//!
//! The glyph network learns from them, and the reader is tested on them. Places are in tiles.

pub(crate) mod colour;
pub(crate) mod drawing;
pub(crate) mod emblems;
pub(crate) mod luck;
pub(crate) mod skin;
pub(crate) mod stencil;
mod surface;
pub(crate) mod wear;
