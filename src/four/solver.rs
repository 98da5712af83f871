//! The solver as its users see it: a book to look positions up in, and a search for the rest.

use std::fmt;
use std::num::NonZeroUsize;
use std::thread;

use super::book::Book;
use crate::four::rules::column::Column;
use crate::four::rules::position::Position;
use crate::four::rules::score::Score;
use crate::four::search::prover::Prover;
use crate::four::search::score_search::ScoreSearch;
use crate::four::search::table::MEBIBYTE;

const TABLE_BYTES: usize = 64 * MEBIBYTE;

/// Finds exact scores. It keeps what it has proven, so related positions get faster.
///
/// Its first search allocates 64 MiB, and 1 MiB for each thread.
pub struct Solver {
    uses_book: bool,
    threads: Option<NonZeroUsize>,
    prover: Option<Prover>,
}

impl Solver {
    /// A solver that uses the opening book and every core.
    pub fn new() -> Self {
        Self { uses_book: true, threads: None, prover: None }
    }

    /// Searches every position, even those in the opening book.
    #[must_use]
    pub fn without_book(self) -> Self {
        Self { uses_book: false, prover: None, ..self }
    }

    /// Searches on so many threads, 32 at most. The scores are the same on any number.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// The score for the side to move, when both sides play their best.
    ///
    /// 0 is a draw. A win is 22 minus the discs that the winner has played when it ends, and a
    /// loss is the negative of the opponent's win.
    pub fn score(&mut self, position: Position) -> i8 {
        self.known_score(position).unwrap_or_else(|| {
            let threads = self.threads();
            ScoreSearch::new(position).finish(self.prover(), threads)
        })
    }

    /// A column that gets the best score; `None` once the game is over.
    pub fn best_move(&mut self, position: Position) -> Option<Column> {
        let mut score_search = ScoreSearch::new(position);
        let threads = self.threads();
        score_search.finish(self.prover(), threads);
        score_search.best_column()
    }

    /// The score, if it takes no search.
    pub(super) fn known_score(&self, position: Position) -> Option<Score> {
        let in_book = self.uses_book.then(|| Book::built_in().score(position)).flatten();
        in_book.or(ScoreSearch::new(position).bounds().score())
    }

    pub(super) fn threads(&mut self) -> NonZeroUsize {
        *self.threads.get_or_insert_with(every_core)
    }

    pub(super) fn prover(&mut self) -> &mut Prover {
        self.prover.get_or_insert_with(|| {
            let mut prover = Prover::new(TABLE_BYTES);
            if self.uses_book {
                Book::built_in().teach(&mut prover);
            }
            prover
        })
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solver").finish_non_exhaustive()
    }
}

pub(crate) fn every_core() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
