//! Whole games played through the app, judged by what a player would see.

mod analysis;
mod boards;
mod clicks;
mod coach;
mod coached_play;
mod controls;
mod four;
mod four_lessons;
mod gallery;
mod history;
mod languages;
mod learning;
mod mines;
mod monkey;
mod opening;
mod picture_faults;
mod pictures;
mod players;
mod progress;
mod records;
mod replays;
mod resuming;
mod rig;
mod specification;
mod speed;
mod window;

use super::screen::Command;
use super::*;
use crate::language::Language;
use crate::mines::{Board, Cell, Field};
use crate::render::{Canvas, Frame, Size};
use crate::store::Setting;
use crate::ui::{Button, Gesture, Key, Menu};
use rig::Rig;

/// A click at the top left opens the two left columns. That proves a mine in the middle of the
/// third, and the rest of that column safe.
const SMALL_FIELD: [&str; 3] = ["...*", "..*.", "...."];

fn on_field(rows: &[&str]) -> Rig {
    Rig::new(Launch { start: Start::Field(Field::drawn(rows)), ..Launch::default() })
}

fn on_board(board: Board) -> Rig {
    Rig::new(Launch { start: Start::Board(board), ..Launch::default() })
}

fn board(width: usize, height: usize, mines: usize) -> Board {
    Board::playable(width, height, mines).unwrap()
}
