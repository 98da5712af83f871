//! What Connect Four's screens can be asked.

use super::players::Mode;
use crate::app::screen::ScreenCommand;
use crate::coach::four::lessons::Lesson;
use crate::four::Column;
use crate::store::FourGame;
use crate::ui::TimelineCommand;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum TitleCommand {
    Show,
    SetUp(Mode),
    /// Goes on from the moves that it has.
    Play(FourGame),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum HandCommand {
    Drop(Column),
    /// So many columns to the right.
    Aim(isize),
    DropAimed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum PlayCommand {
    Hand(HandCommand),
    Undo,
    Rematch,
    Ratings(bool),
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum LessonCommand {
    Hand(HandCommand),
    Begin(Lesson),
    Back,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum PuzzleCommand {
    Hand(HandCommand),
    Next,
    Choose(PuzzleKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum PuzzleKind {
    WinIn(u8),
    MissedWins,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) struct ViewerCommand(pub(super) TimelineCommand);

impl ScreenCommand for TitleCommand {}
impl ScreenCommand for PlayCommand {}
impl ScreenCommand for LessonCommand {}
impl ScreenCommand for PuzzleCommand {}
impl ScreenCommand for ViewerCommand {}
