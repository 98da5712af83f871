//! Minesweeper's screens. `play` lies at the bottom of their stack, and `scene` paints them all.

mod command;
mod dialogs;
mod items;
mod play;
mod scene;
mod stopwatch;
mod viewer;

pub(super) use play::Play;
#[cfg(test)]
pub(super) use {dialogs::NoFairBoard, scene::BoardLayout, viewer::Viewer};
