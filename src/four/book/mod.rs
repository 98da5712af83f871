//! The opening book: the exact scores of positions that take too long to search during a game.
//!
//! It is text, one position a line. `-` stands for no moves, or no column:
//!
//! ```text
//! 44 1 4     after the moves 44 the score is 1, and Perfect plays column 4
//! 17 2 -     after the moves 17 the score is 2; Perfect's own games never come here
//! ```

mod builder;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::LazyLock;

pub(crate) use builder::Builder;

use crate::four::rules::column::Column;
use crate::four::rules::position::{Key, Position};
use crate::four::rules::score::{Bounds, Score};
use crate::four::search::prover::Prover;

const NOTHING: &str = "-";

/// A position and its mirror image share an entry.
#[derive(Default)]
pub(crate) struct Book(BTreeMap<Key, Entry>);

#[derive(Clone, Copy)]
struct Entry {
    position: Position,
    score: Score,
    /// A move that gets that score.
    column: Option<Column>,
}

#[derive(Debug, thiserror::Error)]
#[error("line {0}: expected MOVES SCORE COLUMN")]
pub(crate) struct ParseBookError(usize);

impl Book {
    pub(super) fn built_in() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            include_str!("../../../assets/connect4-book.txt").parse().expect("a test reads it")
        });
        &BOOK
    }

    pub(super) fn score(&self, position: Position) -> Option<Score> {
        self.0.get(&position.key().folded()).map(|entry| entry.score)
    }

    pub(super) fn column(&self, position: Position) -> Option<Column> {
        let entry = self.0.get(&position.key().folded())?;
        entry
            .column
            .map(|column| if entry.position == position { column } else { column.mirrored() })
    }

    /// Lets searches stop wherever they run into the book.
    pub(super) fn teach(&self, prover: &mut Prover) {
        self.0.values().for_each(|entry| prover.assume(entry.position, entry.score));
    }

    fn add(&mut self, entry: Entry) {
        self.0.insert(entry.position.key().folded(), entry);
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
        let [moves, score, column] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let position = if moves == NOTHING { Position::default() } else { moves.parse().ok()? };
        let score = score.parse().ok().filter(|&score| Bounds::ANY.allow(score))?;
        let column = match column {
            NOTHING => None,
            digit => Some(Column::from_digit(digit.parse().ok()?)?),
        };
        Some(Self { position, score, column })
    }

    /// The line for this entry, whose position `moves` lead to.
    fn line(&self, moves: &[Column]) -> String {
        let digits = |columns: &[Column]| match columns {
            [] => NOTHING.to_owned(),
            _ => columns.iter().map(Column::to_string).collect(),
        };
        format!("{} {} {}\n", digits(moves), self.score, digits(self.column.as_slice()))
    }
}
