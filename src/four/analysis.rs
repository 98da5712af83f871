//! What a coach asks of the solver. Every answer is `None` once it is cancelled.

use std::collections::VecDeque;

use super::book::Book;
use super::rules::column::Column;
use super::rules::position::Position;
use super::rules::score::{Rating, Verdict, win_after};
use super::search::negamax::Stopped;
use super::search::prover::Budget;
use super::search::score_search::ScoreSearch;
use super::solver::Solver;
use crate::cancel::Cancel;

/// The nodes that each column gets in the first round of ratings.
const FIRST_TURN: u64 = 10_000;

impl Solver {
    /// For the side to move.
    pub(crate) fn verdict(&mut self, position: Position, cancel: &Cancel) -> Option<Verdict> {
        self.known_score(position).map(Verdict::of).or_else(|| {
            let budget = &mut Budget::unlimited(self.threads(), cancel);
            ScoreSearch::new(position).verdict(self.prover(), budget).ok()
        })
    }

    /// Reports each legal column as soon as its verdict is proven, and again with its length.
    ///
    /// The columns take turns, each longer than the last, so a hard one holds up no easy one.
    pub(crate) fn rate_columns(
        &mut self,
        position: Position,
        cancel: &Cancel,
        mut report: impl FnMut(Column, Rating),
    ) {
        let rating = |reply: i8| Rating::of(-reply, position.discs());
        let mut waiting = VecDeque::new();
        for (column, next) in position.successors() {
            match self.known_score(next) {
                Some(score) => report(column, rating(score)),
                None => waiting.push_back((column, ScoreSearch::new(next), FIRST_TURN)),
            }
        }
        while let Some((column, mut search, nodes)) = waiting.pop_front() {
            let budget = &mut Budget { nodes, threads: self.threads(), cancel };
            match search.score(self.prover(), budget) {
                _ if cancel.is_cancelled() => return,
                Ok(score) => report(column, rating(score)),
                Err(Stopped) => {
                    if let Some(verdict) = search.bounds().verdict() {
                        report(column, Rating { verdict: verdict.flipped(), length: None });
                    }
                    waiting.push_back((column, search, nodes.saturating_mul(4)));
                }
            }
        }
    }

    /// Those that get the best score, from left to right.
    pub(crate) fn best_columns(&mut self, position: Position) -> Vec<Column> {
        let score = self.score(position);
        let cancel = Cancel::default();
        let mut is_best = |next: Position| match self.known_score(next) {
            Some(reply) => -reply == score,
            None => {
                let budget = &mut Budget::unlimited(self.threads(), &cancel);
                ScoreSearch::new(next).reaches(1 - score, self.prover(), budget).is_ok_and(|it| !it)
            }
        };
        Column::all().filter(|&column| position.play(column).is_ok_and(&mut is_best)).collect()
    }

    /// Proves a move that keeps the verdict, however long that takes: the book has the positions
    /// where it takes long. Only `refining_nodes` nodes go into a quicker win or a slower loss.
    pub(crate) fn sound_move(
        &mut self,
        position: Position,
        refining_nodes: u64,
        cancel: &Cancel,
    ) -> Option<Column> {
        if let Some(column) = Book::built_in().column(position) {
            return Some(column);
        }
        let prover = self.prover();
        let budget = &mut Budget::alone(cancel);
        let mut search = ScoreSearch::new(position);
        search.verdict(prover, budget).ok()?;
        budget.with_at_most(refining_nodes, |budget| search.refine(prover, budget));
        search.best_column()
    }

    /// The fewest discs with which the side to move forces a win, if those are at most `most`,
    /// and the first of them. Such a search is shallow, and so quick.
    pub(crate) fn quick_win(
        &mut self,
        position: Position,
        most: u8,
        cancel: &Cancel,
    ) -> Option<(u8, Column)> {
        let mut search = ScoreSearch::new(position);
        let budget = &mut Budget::alone(cancel);
        for (length, target) in (1..=most).zip((1..=win_after(position.discs())).rev()) {
            if search.reaches(target, self.prover(), budget).ok()? {
                return Some((length, search.best_column()?));
            }
        }
        None
    }
}
