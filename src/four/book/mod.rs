//! The opening book: what is known of the positions that take too long to search during a game.
//!
//! It is text, one fact a line, and lines about the same position add up:
//!
//! ```text
//! 44 1 18 4     after the moves 44 the score is 1 to 18, and Perfect plays column 4
//! - 1 1 -       the empty board scores 1; this line names no move
//! ```

mod builder;

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::LazyLock;

pub(crate) use builder::Builder;

use super::column::Column;
use super::position::{Key, Position};
use super::prover::Prover;
use super::score::Bounds;

const NOTHING: &str = "-";

/// A position and its mirror image share an entry.
#[derive(Default)]
pub(crate) struct Book(BTreeMap<Key, Entry>);

#[derive(Clone, Copy)]
struct Entry {
    position: Position,
    bounds: Bounds,
    /// Scores at least `bounds.lower` as it was when the move was chosen, so it keeps the verdict.
    column: Option<Column>,
}

#[derive(Debug, thiserror::Error)]
#[error("line {0}: expected MOVES LOWER UPPER COLUMN")]
pub(crate) struct ParseBookError(usize);

impl Book {
    pub(super) fn built_in() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            include_str!("../../../assets/connect4-book.txt").parse().expect("a test reads it")
        });
        &BOOK
    }

    pub(super) fn bounds(&self, position: Position) -> Bounds {
        self.0.get(&position.key().folded()).map_or(Bounds::ANY, |entry| entry.bounds)
    }

    pub(super) fn column(&self, position: Position) -> Option<Column> {
        let entry = self.0.get(&position.key().folded())?;
        entry
            .column
            .map(|column| if entry.position == position { column } else { column.mirrored() })
    }

    /// Lets searches stop wherever they run into the book.
    pub(super) fn teach(&self, prover: &mut Prover) {
        self.0.values().for_each(|entry| prover.assume(entry.position, entry.bounds));
    }

    fn add(&mut self, Entry { position, bounds, column }: Entry) {
        let bounds = bounds.and(self.bounds(position));
        let column = column.or(self.column(position));
        self.0.insert(position.key().folded(), Entry { position, bounds, column });
    }
}

impl FromStr for Book {
    type Err = ParseBookError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut book = Self::default();
        for (line, number) in text.lines().zip(1..) {
            book.add(Entry::parse(line).ok_or(ParseBookError(number))?);
        }
        Ok(book)
    }
}

impl Entry {
    fn parse(line: &str) -> Option<Self> {
        let [moves, lower, upper, column] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let position = if moves == NOTHING { Position::default() } else { moves.parse().ok()? };
        let bounds = Bounds { lower: lower.parse().ok()?, upper: upper.parse().ok()? };
        let column = match column {
            NOTHING => None,
            digit => Some(Column::from_digit(digit.parse().ok()?)?),
        };
        let is_possible = bounds.lower <= bounds.upper && bounds.and(Bounds::ANY) == bounds;
        is_possible.then_some(Self { position, bounds, column })
    }

    /// The line for this entry, whose position `moves` lead to.
    fn line(&self, moves: &[Column]) -> String {
        let digits = |columns: &[Column]| match columns {
            [] => NOTHING.to_owned(),
            _ => columns.iter().map(Column::to_string).collect(),
        };
        let Bounds { lower, upper } = self.bounds;
        format!("{} {lower} {upper} {}\n", digits(moves), digits(self.column.as_slice()))
    }
}
