//! What the analysis board can be asked.

use crate::app::mines::adviser::Help;
use crate::app::screen::ScreenCommand;
use crate::mines::{Board, Cell, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum AnalysisCommand {
    Set(Cell, Tile),
    Resize {
        board: Board,
        knows_total: bool,
    },
    Clear,
    ToggleCuts,
    /// An index into a sketch's cuts.
    ToggleCut(usize),
    Undo,
    Hint,
    WhyThisTile,
    Explain(Cell),
    Help(Help),
    Map,
    TogglePicture,
    ToggleGuesses,
    Copy,
    CopyLink,
    Paste,
    Play,
}

impl ScreenCommand for AnalysisCommand {}
