//! Connect Four in the window: its title screen, and the series of games that starts there.

mod board;
mod colours;
mod command;
mod falling;
mod game_over;
mod menus;
mod series;
mod series_screen;
mod setup;
mod title;

#[cfg(test)]
pub(super) use board::{button, hole};
pub(super) use title::Title;

/// As players count them.
fn number(column: crate::four::Column) -> usize {
    column.index() + 1
}
