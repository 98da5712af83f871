//! The computer opponent. Its levels differ in how far ahead they see.

use std::collections::VecDeque;

use super::book::Book;
use super::column::Column;
use super::inquiry::Inquiry;
use super::lookahead::{self, Sight};
use super::position::Position;
use super::prover::Budget;
use super::score::Verdict;
use super::search::Stopped;
use super::solver::Solver;
use crate::cancel::Cancel;
use crate::dice::Dice;

/// The nodes that Perfect spends on ending a won game soon, or a lost one late.
const POLISH: u64 = 500_000;
/// The nodes that each column gets in the first round of an assessment.
const FIRST_TURN: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    Random,
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl Skill {
    /// Weakest first.
    pub(crate) const ALL: [Self; 5] =
        [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];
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
                None => unproven.push_back((column, Inquiry::new(next), FIRST_TURN)),
            }
        }
        while let Some((column, mut inquiry, nodes)) = unproven.pop_front() {
            let budget = &mut Budget { nodes, threads: self.solver.threads(), cancel };
            match inquiry.verdict(self.solver.prover(), budget) {
                _ if cancel.is_cancelled() => return,
                Ok(verdict) => report(column, verdict.flipped()),
                Err(Stopped) => unproven.push_back((column, inquiry, nodes.saturating_mul(4))),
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
        let mut inquiry = Inquiry::new(position);
        inquiry.verdict(prover, budget).ok()?;
        budget.lend(POLISH, |budget| inquiry.refine(prover, budget));
        inquiry.best_column()
    }
}
