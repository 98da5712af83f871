//! Minesweeper's dialogs, one to a file.

mod category;
mod custom_board;
mod figures;
mod level_choice;
mod name_entry;
mod no_fair_board;
mod rankings;
mod statistics;

pub(super) use figures::FiguresView;
pub(super) use level_choice::{LevelChoice, level_command, level_keys};
pub(super) use name_entry::NameEntry;
pub(in crate::app) use no_fair_board::NoFairBoard;
pub(super) use rankings::RankingsView;
pub(super) use statistics::StatisticsView;
