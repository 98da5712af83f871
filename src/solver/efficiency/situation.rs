//! What is known in a game that is played for few clicks, and the safe plans that it allows.

use crate::mines::Position;
use crate::solver::budget::Budget;
use crate::solver::count::{Count, Failure, Frontier};
use crate::solver::deductions::{Deductions, Spot, State};
use crate::solver::neighbours::{Direction, Neighbours};
use crate::solver::odds::Survey;

/// A click on a safe tile, or a chord with the flags that it still needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Plan {
    pub(super) spot: Spot,
    /// Around a chord's number. A click has neither.
    pub(super) targets: Neighbours,
    pub(super) new_flags: Neighbours,
}

impl Plan {
    pub(super) fn is_chord(self) -> bool {
        !self.targets.is_empty()
    }

    pub(super) fn clicks(self) -> u8 {
        1 + self.new_flags.len()
    }

    /// The tiles that it opens itself.
    pub(super) fn opened(self, known: &Deductions) -> impl Iterator<Item = Spot> + Clone + use<> {
        known.around(self.spot, self.targets).chain((!self.is_chord()).then_some(self.spot))
    }
}

#[derive(Clone)]
pub(super) struct Situation {
    /// Every cell that is certain is decided on it.
    pub(super) known: Deductions,
    frontier: Frontier,
    /// By spot, as is the next.
    pub(super) is_flagged: Vec<bool>,
    /// Only those of unknown cells are kept up.
    pub(super) risks: Vec<f32>,
}

impl Situation {
    pub(super) fn new(survey: &Survey, position: &Position) -> Self {
        let known = survey.known.clone();
        let mut is_flagged = vec![false; known.spot_count()];
        let mut risks = vec![0.0; known.spot_count()];
        for cell in position.board().cells() {
            let at = known.spot(cell).index();
            is_flagged[at] = position.is_flagged(cell);
            risks[at] = survey.odds.probability(cell).unwrap_or(0.0) as f32;
        }
        let frontier = survey.count.as_ref().map(|it| it.frontier.clone()).unwrap_or_default();
        Self { known, frontier, is_flagged, risks }
    }

    /// To be called once numbers have been revealed.
    pub(super) fn recount(&mut self, budget: &mut Budget) -> Result<(), Failure> {
        let count = Count::new(&mut self.known, &self.frontier, budget)?;
        if let Some((_, chance)) = count.interior {
            self.risks.fill(chance.risk() as f32);
        }
        for (spot, chance) in count.frontier_chances(&self.known) {
            self.risks[spot.index()] = chance.risk() as f32;
        }
        count.decide(&mut self.known);
        self.frontier = count.frontier;
        Ok(())
    }

    /// Every click on a safe tile, and every chord that could pay.
    pub(super) fn plans(&self) -> Vec<Plan> {
        let known = &self.known;
        let mut plans = Vec::with_capacity(2 * known.free().len());
        for &spot in known.free() {
            if self.is_flagged[spot.index()] {
                continue;
            }
            let none = Neighbours::default();
            plans.push(Plan { spot, targets: none, new_flags: none });
            for number in known.around(spot, known[spot].numbers) {
                // Each chord is listed by its first target.
                plans.extend(self.chord(number).filter(|it| it.opened(known).next() == Some(spot)));
            }
        }
        plans
    }

    fn chord(&self, spot: Spot) -> Option<Plan> {
        if !self.known[spot].unknowns.is_empty() {
            return None;
        }
        let mut plan =
            Plan { spot, targets: Neighbours::default(), new_flags: Neighbours::default() };
        for direction in Direction::ALL {
            let near = self.known.step(spot, direction);
            let is_free = self.known[near].state == State::Free;
            let is_flagged = self.is_flagged[near.index()];
            if is_free && is_flagged {
                return None;
            }
            plan.targets.insert_if(direction, is_free);
            plan.new_flags
                .insert_if(direction, self.known[near].state == State::Mine && !is_flagged);
        }
        (plan.targets.len() >= plan.new_flags.len().max(2)).then_some(plan)
    }
}
