//! What Connect Four's screens can be asked.

use super::setup::{Mode, Setup};
use crate::app::screen::ScreenCommand;
use crate::four::Column;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum TitleCommand {
    Show,
    SetUp(Mode),
    Begin(Setup),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum SeriesCommand {
    SetUp(Mode),
    Drop(Column),
    /// So many columns to the right.
    Aim(isize),
    DropAimed,
    Undo,
    Rematch,
    Rate,
    StopRating,
}

impl ScreenCommand for TitleCommand {}

impl ScreenCommand for SeriesCommand {}
