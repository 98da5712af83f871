//! Why a text is no position.

use super::MAX_SKIPPED_LINES;
use crate::lines::LineError;
use crate::mines::BoardError;

/// Why a text is not a position.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct PositionError {
    pub(crate) line: usize,
    pub(crate) fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Line(#[from] LineError),
    #[error("more than {MAX_SKIPPED_LINES} lines hold no part of a position")]
    NothingButFiller,
    #[error("found no position: it starts with a header WIDTHxHEIGHTxMINES, such as 30x16x99")]
    NoHeader,
    #[error("the header gives no mine total: write WIDTHxHEIGHTxMINES, such as 30x16x99")]
    NoTotal,
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("the position ends after {found} of its {height} rows")]
    MissingRows { found: usize, height: usize },
    #[error("this row is beyond the {0} that the header announces")]
    ExtraRow(u8),
    #[error("the row has {found} cells, but the board is {width} wide")]
    RowLength { found: usize, width: usize },
    #[error("{0:?} is not a cell: use 0 to 8 for numbers, H for covered and F for flagged")]
    Symbol(char),
    #[error(
        "{0:?} belongs to a file whose numbers are reduced by the flags; save it with whole ones"
    )]
    Reduced(char),
    #[error("'.' could mean 0 or covered here: write 0 for the one, or H for the other")]
    Dot,
    #[error("the rows have no header: add WIDTHxHEIGHTxMINES above them, or give --mines")]
    BareRows,
    #[error("a second position begins here, and only one was expected")]
    SecondPosition,
}

impl PositionError {
    /// Whether the text may be readable with a total given.
    pub(crate) fn lacks_total(&self) -> bool {
        matches!(self.fault, Fault::NoTotal | Fault::BareRows)
    }
}

impl Fault {
    pub(super) fn on_line(self, line: usize) -> PositionError {
        PositionError { line, fault: self }
    }
}
