//! Why a shared board cannot be read.

use crate::mines::{BoardError, Cell};

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SharedError {
    TooLarge,
    Board(BoardError),
    /// A game ID that holds no mines: a random seed, or one from before the first click.
    NotDealt,
    /// The letters that spell the mines are too few or too many.
    Length {
        found: usize,
        expected: usize,
    },
    Letter(char),
    /// A link's `b`.
    Size,
    /// The first tile of a game ID is a mine, or off the board.
    FirstTile,
    Symbol {
        line: usize,
        symbol: String,
    },
    RowLength {
        line: usize,
        found: usize,
        width: usize,
    },
    /// Its rows or its mines are not as its header says, or its two parts differ in size.
    Header,
    /// This number does not count the mines around it.
    Number(Cell),
}

impl From<BoardError> for SharedError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}
