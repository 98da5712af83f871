//! Minesweeper's screens. `play` lies at the bottom of their stack, and `scene` paints them all.

mod adviser;
mod analysis;
mod board_view;
mod command;
mod controls;
mod dialogs;
mod items;
mod learn;
mod play;
mod scene;
mod slides;
mod viewer;

pub(super) use analysis::Analysis;
pub(super) use command::{PlayCommand, Purpose};
pub(super) use learn::sprints_item;
pub(super) use play::Play;
pub(super) use viewer::Viewer;
#[cfg(test)]
pub(super) use {
    dialogs::NoFairBoard,
    learn::{FewerClicks, Sprints, drill_last_loss, exercise_on},
    scene::BoardLayout,
};
