//! The rules. A position is two sets of cells, seen from the side to move, and only legal moves
//! lead to one.

use std::fmt;
use std::str::FromStr;

use super::bits::{self, BOARD, BOTTOM_ROW, CELLS, Cells, EVEN_ROWS, ODD_ROWS, ROWS};
use super::column::Column;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// The one who began.
    First,
    /// The other.
    Second,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The rows that fall to this side when the board fills up evenly.
    pub(in crate::four) fn rows(self) -> Cells {
        if self == Self::First { ODD_ROWS } else { EVEN_ROWS }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side has four in a row.
    Win(Side),
    /// The board is full.
    Draw,
}

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The column has six discs.
    #[error("the column is full")]
    ColumnFull,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// A board that legal play can reach. The default is the empty one.
///
/// It parses from the columns played, `1` to `7`, such as `"4453"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    own: Cells,
    other: Cells,
    discs: u8,
}

impl Position {
    /// The discs of the side to move.
    pub(in crate::four) fn own(self) -> Cells {
        self.own
    }

    /// The discs of the side that has just moved.
    pub(in crate::four) fn other(self) -> Cells {
        self.other
    }

    pub(in crate::four) fn empty(self) -> Cells {
        BOARD ^ self.own ^ self.other
    }

    /// How many discs have been played.
    pub(crate) fn discs(self) -> u8 {
        self.discs
    }

    /// Whose turn it is.
    pub fn to_move(self) -> Side {
        if self.discs.is_multiple_of(2) { Side::First } else { Side::Second }
    }

    /// Whose disc is in `row` of `column`. Row 0 is the bottom one.
    pub fn disc(self, column: Column, row: usize) -> Option<Side> {
        let holds = |discs: Cells| discs & column.cell(row) != 0;
        holds(self.own)
            .then(|| self.to_move())
            .or(holds(self.other).then(|| self.to_move().other()))
    }

    /// `None` while the game goes on.
    pub fn outcome(self) -> Option<Outcome> {
        if bits::has_line(self.other) {
            return Some(Outcome::Win(self.to_move().other()));
        }
        (self.discs == CELLS).then_some(Outcome::Draw)
    }

    /// The lowest empty cell of each column: the addition carries past the discs.
    pub(in crate::four) fn playable(self) -> Cells {
        ((self.own | self.other) + BOTTOM_ROW) & BOARD
    }

    /// The position after the side to move has dropped a disc.
    pub fn play(self, column: Column) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        match self.playable() & column.cells() {
            0 => Err(IllegalMove::ColumnFull),
            cell => Ok(self.with_disc(cell)),
        }
    }

    /// Each legal move, centre first, with the position it leads to.
    pub(in crate::four) fn successors(self) -> impl Iterator<Item = (Column, Self)> {
        Column::CENTRE_FIRST
            .into_iter()
            .filter_map(move |column| Some((column, self.play(column).ok()?)))
    }

    /// [`Self::play`] for a search, which already knows that `cell` is playable.
    pub(in crate::four) fn with_disc(self, cell: Cells) -> Self {
        debug_assert!(cell.is_power_of_two() && cell & self.playable() != 0);
        Self { own: self.other, other: self.own | cell, discs: self.discs + 1 }
    }

    pub(in crate::four) fn key(self) -> Key {
        Key(self.own + (self.own | self.other) + BOTTOM_ROW)
    }
}

/// A position in 49 bits. Each column holds the discs of the side to move, under a set bit that
/// marks its height. So no key is 0, and no two positions share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::four) struct Key(pub(in crate::four) u64);

impl Key {
    /// The one key that stands for a position and for its mirror image.
    pub(in crate::four) fn folded(self) -> Self {
        self.min(Self(bits::mirror(self.0)))
    }
}

/// The board as text, with `X` for the first player, and under it how the game stands.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |side| if side == Side::First { "X" } else { "O" };
        for row in (0..ROWS).rev() {
            let cells = Column::all().map(|column| self.disc(column, row).map_or(".", mark));
            writeln!(formatter, "{}", cells.collect::<Vec<_>>().join(" "))?;
        }
        writeln!(formatter, "1 2 3 4 5 6 7")?;
        match self.outcome() {
            None => write!(formatter, "{} to move", mark(self.to_move())),
            Some(Outcome::Win(side)) => write!(formatter, "{} has won", mark(side)),
            Some(Outcome::Draw) => write!(formatter, "a draw"),
        }
    }
}

/// Why a list of columns is not a game. Moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {fault}")]
pub struct ParsePositionError {
    number: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("{0:?} is not a column from 1 to 7")]
    NoSuchColumn(char),
    #[error("column {0} is full")]
    ColumnFull(Column),
    #[error("the game is already over")]
    GameOver,
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(moves: &str) -> Result<Self, Self::Err> {
        moves.chars().zip(1..).try_fold(Self::default(), |position, (digit, number)| {
            let error = |fault| ParsePositionError { number, fault };
            let column = Column::from_digit(digit).ok_or(error(Fault::NoSuchColumn(digit)))?;
            position.play(column).map_err(|illegal| match illegal {
                IllegalMove::ColumnFull => error(Fault::ColumnFull(column)),
                IllegalMove::GameOver => error(Fault::GameOver),
            })
        })
    }
}
