//! The computer opponent. Its levels differ in how far ahead they see.

use super::lookahead::{self, Lookahead};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::four::rules::column::Column;
use crate::four::rules::position::Position;
use crate::four::solver::Solver;

/// The nodes that Perfect spends on ending a won game soon, or a lost one late.
const REFINING_NODES: u64 = 500_000;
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
            Skill::Easy => lookahead::best_columns(position, Lookahead::EASY),
            Skill::Medium => lookahead::best_columns(position, Lookahead::MEDIUM),
            Skill::Hard => lookahead::best_columns(position, Lookahead::HARD),
            Skill::Perfect => {
                Vec::from_iter(self.solver.sound_move(position, REFINING_NODES, cancel))
            }
        };
        if cancel.is_cancelled() {
            return None;
        }
        columns.get(Dice::new(seed).below(columns.len())).copied()
    }
}
