//! Connect Four's screens. `title` lies at the bottom of their stack, and `scene` paints the rest.

mod board;
mod command;
mod falling;
mod game_over;
mod hand;
mod items;
mod lessons;
mod play;
mod players;
mod puzzles;
mod ratings;
mod scene;
mod setup;
mod title;
mod viewer;

#[cfg(test)]
pub(super) use board::{button, hole};
#[cfg(test)]
pub(super) use lessons::Lessons;
pub(super) use title::Title;
pub(super) use viewer::Viewer;
