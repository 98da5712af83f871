//! Minesweeper's dialogs, one to a file.

mod category;
mod controls_choice;
mod custom_board;
mod figures;
mod level_choice;
mod name_entry;
mod no_fair_board;
mod no_guess_choice;
mod position_transfer;
mod rankings;
mod statistics;

pub(super) use controls_choice::ControlsChoice;
pub(super) use figures::FiguresView;
pub(super) use level_choice::{LevelChoice, level_command, level_keys};
pub(super) use name_entry::NameEntry;
pub(in crate::app) use no_fair_board::NoFairBoard;
pub(super) use no_guess_choice::NoGuessChoice;
pub(super) use position_transfer::PositionTransfer;
pub(super) use rankings::RankingsView;
pub(super) use statistics::StatisticsView;
