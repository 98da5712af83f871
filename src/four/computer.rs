//! The computer opponent. Its levels differ in how far ahead they see.

use super::column::Column;
use super::lookahead;
use super::position::Position;
use super::score::Verdict;
use super::solver::Solver;
use crate::cancel::Cancel;
use crate::dice::Dice;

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
            Skill::Easy => lookahead::best_columns(position, 2),
            Skill::Medium => lookahead::best_columns(position, 4),
            Skill::Hard => lookahead::best_columns(position, 8),
            Skill::Perfect => return self.solver.best_column(position, cancel),
        };
        columns
            .get(Dice::new(seed).below(columns.len()))
            .copied()
            .filter(|_| !cancel.is_cancelled())
    }

    /// Reports each legal column as soon as it is proven to win, draw or lose for its player.
    pub(crate) fn assess(
        &mut self,
        position: Position,
        cancel: &Cancel,
        mut report: impl FnMut(Column, Verdict),
    ) {
        for (column, next) in position.successors() {
            let Some(verdict) = self.solver.verdict_of_last_move(next, cancel) else { return };
            report(column, verdict);
        }
    }
}
