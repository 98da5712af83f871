//! Builds the book. Perfect needs only the positions that its own choices can reach, one move at
//! each of its turns and every reply, and of those only the ones that are slow to search.
//!
//! A line is written once everything under it is done. So a build that is cut off can go on from
//! its file, and repeats only the positions on the way to where it stopped.

use std::collections::HashSet;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use super::{Book, Entry};
use crate::cancel::Cancel;
use crate::four::rules::column::Column;
use crate::four::rules::game::Game;
use crate::four::rules::position::{Key, Position};
use crate::four::rules::score::{Score, Verdict};
use crate::four::search::prover::{Budget, Prover};
use crate::four::search::score_search::ScoreSearch;
use crate::four::search::table::MEBIBYTE;

/// A verdict that takes more nodes than this, from an empty table, is too slow to find in a game.
const MAX_NODES_IN_PLAY: u64 = 400_000;
/// A proof of a win covers every reply. Other proofs do not: a slip by the opponent can turn an
/// easy loss into a hard win. Up to so many discs, the positions behind those are looked at too.
const SLIPS_UP_TO: u8 = 13;
/// Every position with at most so many discs gets its exact score.
const SCORED_UP_TO: usize = 4;

const TRIAL_TABLE: usize = 4 * MEBIBYTE;
const PROOF_TABLE: usize = 512 * MEBIBYTE;

/// Writes to `output` the lines that `book` lacks.
pub(crate) struct Builder<W> {
    book: Book,
    output: W,
    prover: Prover,
    threads: NonZeroUsize,
    pub(super) max_nodes: u64,
    /// The positions tried in this run, so that one reached twice is tried once.
    tried: HashSet<Key>,
}

impl<W: Write> Builder<W> {
    pub(crate) fn new(book: Book, output: W, threads: NonZeroUsize) -> Self {
        let mut prover = Prover::new(PROOF_TABLE);
        book.teach(&mut prover);
        Self { book, output, prover, threads, max_nodes: MAX_NODES_IN_PLAY, tried: HashSet::new() }
    }

    pub(crate) fn build(mut self) -> io::Result<()> {
        let start = Game::default();
        self.cover(&start)?;
        start.continuations().try_for_each(|opened| self.cover(&opened))?;
        self.score(&start)
    }

    /// Covers the games that Perfect can get into from `game`, where it is to move.
    pub(super) fn cover(&mut self, game: &Game) -> io::Result<()> {
        let position = game.position();
        let is_new = self.tried.insert(position.key().folded());
        if !is_new || self.book.column(position).is_some() || !self.needs_entry(position) {
            return Ok(());
        }
        let (score, column) = self.solve(position);
        for chosen in game.continuations().filter(|next| next.moves().last() == column.as_ref()) {
            chosen.continuations().try_for_each(|replied| self.cover(&replied))?;
        }
        self.record(game, score, column)
    }

    fn needs_entry(&self, position: Position) -> bool {
        let mut score_search = ScoreSearch::new(position);
        if score_search.bounds().score().is_some() {
            return false;
        }
        let cancel = Cancel::default();
        let budget = &mut Budget { nodes: self.max_nodes, ..Budget::alone(&cancel) };
        match score_search.verdict(&mut Prover::new(TRIAL_TABLE), budget) {
            Ok(Verdict::Win) => false,
            Ok(Verdict::Draw | Verdict::Loss) => position.discs() <= SLIPS_UP_TO,
            Err(_) => true,
        }
    }

    /// Scores the later positions first, which makes the earlier ones free.
    fn score(&mut self, game: &Game) -> io::Result<()> {
        if game.moves().len() < SCORED_UP_TO {
            game.continuations().try_for_each(|next| self.score(&next))?;
        }
        if self.book.score(game.position()).is_some() {
            return Ok(());
        }
        let (score, _) = self.solve(game.position());
        self.record(game, score, None)
    }

    fn solve(&mut self, position: Position) -> (Score, Option<Column>) {
        let mut score_search = ScoreSearch::new(position);
        let score = score_search.finish(&mut self.prover, self.threads);
        (score, score_search.best_column())
    }

    fn record(&mut self, game: &Game, score: Score, column: Option<Column>) -> io::Result<()> {
        let entry = Entry { position: game.position(), score, column };
        self.prover.assume(entry.position, score);
        self.book.add(entry);
        // One write a line, so that a kill leaves no half of one.
        self.output.write_all(entry.line(game.moves()).as_bytes())
    }
}
