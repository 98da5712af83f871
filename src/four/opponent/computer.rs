//! The computer opponent. Its levels differ in how far ahead they see.

use std::collections::VecDeque;

use super::lookahead::{self, Sight};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::four::book::Book;
use crate::four::rules::column::Column;
use crate::four::rules::position::Position;
use crate::four::rules::score::Verdict;
use crate::four::search::negamax::Stopped;
use crate::four::search::prover::Budget;
use crate::four::search::score_search::ScoreSearch;
use crate::four::solver::Solver;

/// The nodes that Perfect spends on ending a won game soon, or a lost one late.
const POLISH: u64 = 500_000;
/// The nodes that each column gets in the first round of an assessment.
const FIRST_TURN: u64 = 10_000;

/// The levels at which the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// Plays any legal column.
    Random,
    /// Sees two moves ahead.
    Easy,
    /// Sees four moves ahead.
    Medium,
    /// Sees eight moves ahead.
    Hard,
    /// Never gives up a won or drawn position.
    Perfect,
}

impl Skill {
    /// Weakest first.
    pub(crate) const ALL: [Self; 5] =
        [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The move of this level, with `seed` choosing among equals; `None` once the game is over.
    pub fn choose(self, position: Position, seed: u64) -> Option<Column> {
        Computer::default().choose(position, self, seed, &Cancel::default())
    }
}

/// Costs nothing until it first searches.
#[derive(Default)]
pub(crate) struct Computer {
    solver: Solver,
}

impl Computer {
    /// The move that `skill` plays, or `None` when cancelled or when the game is over.
    pub(crate) fn choose(
        &mut self,
        position: Position,
        skill: Skill,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Column> {
        let columns = match skill {
            Skill::Random => position.successors().map(|(column, _)| column).collect(),
            Skill::Easy => lookahead::best_columns(position, Sight::EASY),
            Skill::Medium => lookahead::best_columns(position, Sight::MEDIUM),
            Skill::Hard => lookahead::best_columns(position, Sight::HARD),
            Skill::Perfect => Vec::from_iter(self.perfect_column(position, cancel)),
        };
        columns
            .get(Dice::new(seed).below(columns.len()))
            .copied()
            .filter(|_| !cancel.is_cancelled())
    }

    /// Reports each legal column as soon as it is proven to win, draw or lose for its player.
    ///
    /// The columns take turns, each longer than the last, so a hard one holds up no easy one.
    pub(crate) fn assess(
        &mut self,
        position: Position,
        cancel: &Cancel,
        mut report: impl FnMut(Column, Verdict),
    ) {
        let mut unproven = VecDeque::new();
        for (column, next) in position.successors() {
            match self.solver.known_score(next) {
                Some(score) => report(column, Verdict::of(-score)),
                None => unproven.push_back((column, ScoreSearch::new(next), FIRST_TURN)),
            }
        }
        while let Some((column, mut score_search, nodes)) = unproven.pop_front() {
            let budget = &mut Budget { nodes, threads: self.solver.threads(), cancel };
            match score_search.verdict(self.solver.prover(), budget) {
                _ if cancel.is_cancelled() => return,
                Ok(verdict) => report(column, verdict.flipped()),
                Err(Stopped) => unproven.push_back((column, score_search, nodes.saturating_mul(4))),
            }
        }
    }

    /// Proves a move that keeps the verdict, however long that takes: the book has the positions
    /// where it takes long. Only the search for a quicker win or a slower loss has a limit.
    fn perfect_column(&mut self, position: Position, cancel: &Cancel) -> Option<Column> {
        if let Some(column) = Book::built_in().column(position) {
            return Some(column);
        }
        let (prover, budget) = (self.solver.prover(), &mut Budget::alone(cancel));
        let mut score_search = ScoreSearch::new(position);
        score_search.verdict(prover, budget).ok()?;
        budget.lend(POLISH, |budget| score_search.refine(prover, budget));
        score_search.best_column()
    }
}
