//! Stage 5: looking one move ahead.
//!
//! The safest guess may only lead to another. So for each number that a candidate could show, the
//! board is counted again, and a small network rates the position that would arise. A guess is
//! worth the sum of those ratings, each weighted by the exact chance of its number.

use super::candidates;
use super::network::{Inputs, Named, Network};
use super::outlook::{Outlook, interior_neighbours};
use super::risk_map::RiskMap;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::count::Count;
use crate::solver::deductions::{Deductions, Spot};

/// The work allowed for looking ahead. Only boards much larger than Hard use it up.
pub(super) const LOOKAHEAD_WORK: usize = 4_000_000;
/// The highest numbers are not counted once they share less than this chance.
const NEGLIGIBLE: f64 = 0.004;

/// One number that a guess could show.
pub(super) struct Sequel {
    #[cfg_attr(not(test), expect(dead_code, reason = "only the training asks"))]
    pub(super) number: u8,
    /// The chance of that number if the guess is survived.
    pub(super) chance: f32,
    pub(super) inputs: Inputs,
}

impl Sequel {
    pub(super) fn worth(&self, network: &Network) -> f32 {
        self.chance * network.rate(&self.inputs)
    }
}

/// The position before the guess.
pub(super) struct Lookahead<'a> {
    known: &'a Deductions,
    count: &'a Count,
    pub(super) map: RiskMap,
    outlook: Outlook,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(known: &'a Deductions, count: &'a Count) -> Self {
        let map = RiskMap::new(known, count);
        Self { known, count, outlook: Outlook::new(known, count, &map), map }
    }

    /// The live candidates that the budget suffices for, with their worth, the best first.
    pub(super) fn ranking(&self, network: &Network, budget: &mut Budget) -> Vec<(Spot, f32)> {
        let mut ranking = Vec::new();
        for spot in candidates::list(self.known, &self.map) {
            let Ok(sequels) = self.sequels(spot, budget) else { break };
            if sequels.len() > 1 {
                let rating: f32 = sequels.iter().map(|it| it.worth(network)).sum();
                ranking.push((spot, (1.0 - self.map.risk(spot)) * rating));
            }
        }
        ranking.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranking
    }

    pub(super) fn sequels(
        &self,
        spot: Spot,
        budget: &mut Budget,
    ) -> Result<Vec<Sequel>, Exhausted> {
        let safety = f64::from(1.0 - self.map.risk(spot));
        let known_mines = self.known[spot].owed.unsigned_abs();
        let mut sequels = Vec::with_capacity(6);
        let mut covered = 0.0;
        for number in known_mines..=known_mines + self.known[spot].unknowns.len() {
            budget.spend(self.known.spot_count())?;
            let mut known = self.known.clone();
            known.reveal(spot, number);
            let Some(count) = self.count.supposing(&mut known, budget)? else { continue };
            let chance = count.layouts.over(self.count.layouts) / safety;
            let after = Outlook::new(&known, &count, &RiskMap::new(&known, &count));
            let inputs = self.inputs(spot, chance as f32, &after);
            sequels.push(Sequel { number, chance: chance as f32, inputs });
            covered += chance;
            if covered > 1.0 - NEGLIGIBLE {
                break;
            }
        }
        sequels.iter_mut().for_each(|sequel| sequel.chance /= covered as f32);
        Ok(sequels)
    }

    /// Sizes enter as logarithms and sums as changes, so that they mean the same on any board.
    fn inputs(&self, spot: Spot, chance: f32, after: &Outlook) -> Inputs {
        let known = self.known;
        let before = &self.outlook;
        let flag = |condition: bool| f32::from(u8::from(condition));
        let size = |amount: f32| (1.0 + amount.min(500.0)).ln();
        let change = |figure: fn(&Outlook) -> f32| figure(after) - figure(before);
        let damped = |change: f32| change / (1.0 + change.abs() / 8.0);
        let lowest_risk = |outlook: &Outlook| outlook.lowest_risks[0].min(outlook.interior_risk);
        let if_stuck = |figure: f32| figure * flag(after.safe_cells == 0.0);
        Named {
            // The guess.
            risk: self.map.risk(spot),
            is_interior: flag(known[spot].numbers.is_empty()),
            neighbours: f32::from(known[spot].unknowns.len()),
            interior_neighbours: f32::from(interior_neighbours(known, spot)),
            log_chance: chance.max(1e-3).ln(),
            // The stage of the game.
            interior_size: size(before.interior_cells),
            mines_size: size(before.hidden_mines),
            frontier_size: size(before.frontier_cells),
            interior_risk_before: before.interior_risk,
            lowest_risk_before: lowest_risk(before),
            fresh_corners_before: before.fresh_corners,
            // What can be opened next.
            is_stuck: flag(after.safe_cells == 0.0),
            scarcity: 1.0 / (1.0 + after.safe_cells),
            stall: after.stall,
            doubt_in_view_size: size(after.doubt_in_view),
            // What the next guess would risk.
            stuck_lowest_risk: if_stuck(lowest_risk(after)),
            stuck_second_risk: if_stuck(after.lowest_risks[1].min(after.interior_risk)),
            stuck_lowest_cost: if_stuck(after.lowest_cost),
            stall_risk: after.stall * lowest_risk(after),
            lowest_risk: after.lowest_risks[0],
            second_risk: after.lowest_risks[1],
            third_risk: after.lowest_risks[2],
            lowest_cost: after.lowest_cost,
            interior_risk_change: change(|it| it.interior_risk),
            fresh_corners_change: change(|it| it.fresh_corners),
            // What has been settled.
            unknown_cells_change: damped(change(|it| it.unknown_cells)),
            hidden_mines_change: damped(change(|it| it.hidden_mines)),
            interior_cells_change: damped(change(|it| it.interior_cells)),
            frontier_cells_change: damped(change(|it| it.frontier_cells)),
            components_change: damped(change(|it| it.components)),
            doubt_change: damped(change(|it| it.doubt)),
            // What may never be settled.
            sheltered_doubt_change: damped(change(|it| it.sheltered_doubt)),
            enclosed_doubt_change: damped(change(|it| it.enclosed_doubt)),
            enclosed_risk_change: change(|it| it.enclosed_risk),
            island_risk_change: change(|it| it.island_risk),
            pair_tosses_change: change(|it| it.looming_tosses[0]),
            block_tosses_change: change(|it| it.looming_tosses[1]),
        }
        .in_order()
    }
}
