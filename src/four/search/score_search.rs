//! Closes in on the score of one position by yes-or-no questions, and keeps the best move so far.
//!
//! Questions about a quick win or loss are cheap, because the search ends early. Those near a draw
//! cost most, and tell most. A search that is stopped keeps what it has learnt and can go on.

use std::num::NonZeroUsize;

use super::negamax::{Reply, Stopped};
use super::node::Node;
use super::prover::{Budget, Prover};
use crate::cancel::Cancel;
use crate::four::rules::bits::{self, Cells};
use crate::four::rules::column::Column;
use crate::four::rules::position::{Outcome, Position};
use crate::four::rules::score::{Bounds, Score, Verdict, win_after};

/// The nodes spent on looking for a quick end, before the costly questions.
const GLANCE: u64 = 2_000;

pub(in crate::four) struct ScoreSearch {
    position: Position,
    bounds: Bounds,
    /// The move that is proven to score `bounds.lower`.
    best: Cells,
}

impl ScoreSearch {
    /// Starts from what can be seen without a search.
    pub(in crate::four) fn new(position: Position) -> Self {
        let discs = position.discs();
        let playable = position.playable();
        let (bounds, moves) = match (position.outcome(), Node::new(position)) {
            (Some(Outcome::Win(_)), _) => (Bounds::exactly(-win_after(discs - 1)), 0),
            (Some(Outcome::Draw), _) => (Bounds::exactly(0), 0),
            (None, None) => {
                (Bounds::exactly(win_after(discs)), bits::threats(position.own(), playable))
            }
            (None, Some(node)) if node.safe_moves == 0 => {
                // Every move loses. Blocking one threat at least makes the opponent find the other.
                let blocks = node.other_threats & playable;
                (
                    Bounds::exactly(-win_after(discs + 1)),
                    if blocks != 0 { blocks } else { playable },
                )
            }
            (None, Some(node)) => (node.bounds(), node.safe_moves),
        };
        Self { position, bounds, best: bits::lowest(moves) }
    }

    pub(in crate::four) fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(in crate::four) fn best_column(&self) -> Option<Column> {
        Column::all().find(|column| column.cells() & self.best != 0)
    }

    pub(in crate::four) fn verdict(
        &mut self,
        prover: &mut Prover,
        budget: &mut Budget,
    ) -> Result<Verdict, Stopped> {
        if self.bounds.verdict().is_none() {
            budget.with_at_most(GLANCE, |budget| self.refine(prover, budget));
        }
        self.ask_outwards(prover, budget, Bounds::verdict)
    }

    pub(in crate::four) fn score(
        &mut self,
        prover: &mut Prover,
        budget: &mut Budget,
    ) -> Result<Score, Stopped> {
        self.verdict(prover, budget)?;
        self.ask_outwards(prover, budget, Bounds::score)
    }

    /// Whether the side to move scores at least `target`.
    pub(in crate::four) fn reaches(
        &mut self,
        target: Score,
        prover: &mut Prover,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if (self.bounds.lower + 1..=self.bounds.upper).contains(&target) {
            self.ask(target, prover, budget)?;
        }
        Ok(self.bounds.lower >= target)
    }

    /// The score, however long it takes.
    pub(in crate::four) fn finish(&mut self, prover: &mut Prover, threads: NonZeroUsize) -> Score {
        self.score(prover, &mut Budget::unlimited(threads, &Cancel::default()))
            .expect("nothing stops this search")
    }

    /// Looks ever further ahead, for a quicker win or a slower loss, while the budget lasts.
    pub(in crate::four) fn refine(&mut self, prover: &mut Prover, budget: &mut Budget) {
        while self.bounds.score().is_none() {
            let Bounds { lower, upper } = self.bounds;
            let target = if upper >= -lower { upper } else { lower + 1 };
            let Ok(()) = self.ask(target, prover, budget) else { return };
        }
    }

    /// Asks about a draw first and works away from it, until `conclusion` has enough.
    fn ask_outwards<T>(
        &mut self,
        prover: &mut Prover,
        budget: &mut Budget,
        conclusion: fn(Bounds) -> Option<T>,
    ) -> Result<T, Stopped> {
        loop {
            match conclusion(self.bounds) {
                Some(conclusion) => return Ok(conclusion),
                None => {
                    self.ask(1.clamp(self.bounds.lower + 1, self.bounds.upper), prover, budget)?
                }
            }
        }
    }

    fn ask(
        &mut self,
        target: Score,
        prover: &mut Prover,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let node = Node::new(self.position).expect("a win at once leaves nothing to ask");
        let answer = prover.ask(&node, target, budget)?;
        self.bounds = self.bounds.and(answer.bounds());
        if let Reply::Yes(_, cell) = answer {
            self.best = cell;
        }
        Ok(())
    }
}
