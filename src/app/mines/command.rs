//! What the game in play can be asked, also by the screens and dialogs over it.

use super::adviser::Help;
use crate::app::screen::{Command, ScreenCommand};
use crate::bot::no_guess::BoardGrade;
use crate::coach::speed::Part;
use crate::mines::{Board, Cell, Click, Field, Recording};
use crate::store::GameId;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum PlayCommand {
    NewGame,
    Start(Board),
    Retry,
    DaysBoard,
    /// An Easy board, with the gentlest no-guess boards switched on.
    FirstRealGame,
    /// As practice.
    Given(Field),
    /// Goes on from its last move, as practice.
    Continue(Box<Recording>),
    /// Its board against its pointer, as practice.
    Race(Box<Recording>),
    /// Switches between the easiest hints and those that save clicks.
    SaveClicks,
    /// Switches coached play on or off.
    Coached,
    /// Practises the deduction that would have saved the game that was just lost.
    DrillLoss,
    Analyse,
    Copy,
    /// The board with its mines.
    CopyLink,
    Pause,
    Map,
    /// Switches no-guess boards on or off.
    NoGuess,
    /// Switches them on, with this grade or any.
    Grade(Option<BoardGrade>),
    ExportPosition,
    ExportField,
    /// `None` is the last game.
    View(Option<GameId>, Purpose),
    Board(BoardCommand),
}

/// What a player does on the board. These take effect in the order in which they were given, even
/// when one has to wait for the engine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum BoardCommand {
    Click(Click, Cell),
    /// Starts on an ordinary board although no-guess boards are on.
    OpenOrdinary(Cell),
    /// Columns to the right, and rows down.
    MoveCursor(i8, i8),
    OpenAtCursor,
    MarkAtCursor,
    Undo,
    Hint,
    Nudge,
    WhyThisTile,
    Help(Help),
    /// Why the coach stopped a click on this tile.
    Explain(Cell),
    AutoPlay,
}

/// Why a recording is opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Purpose {
    /// From the start, in its own time.
    Watch,
    /// At the end, with the summary.
    Review,
    /// Before the move that lost, with the verdict on it. Any other game opens as for a review.
    FatalMove,
    /// At its slowest click of this part.
    Example(Part),
    /// It is no game, but a way to clear a board. It plays from the start.
    Line(Line),
}

impl ScreenCommand for PlayCommand {}

impl From<BoardCommand> for Command {
    fn from(command: BoardCommand) -> Self {
        PlayCommand::Board(command).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Line {
    /// That of the efficiency hint, which sees no more than a player.
    Hinted,
    /// The fewest clicks with all mines known.
    Best,
}
