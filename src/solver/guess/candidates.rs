//! The few cells that are worth a closer look, by a first impression of each.

use super::outlook::{cost, interior_neighbours, is_dead};
use super::risk_map::RiskMap;
use crate::solver::deductions::{Deductions, Spot};

const MAX_CANDIDATES: usize = 14;
/// A cell that costs this much more than the cheapest hardly ever makes up for it.
const MAX_EXTRA_COST: f32 = 0.12;

/// The most promising first. A dead cell teaches nothing, so it can wait while another is left.
pub(super) fn list(known: &Deductions, map: &RiskMap) -> Vec<Spot> {
    let mut is_kind_listed = [false; 9];
    let mut costs = Vec::new();
    for spot in known.unknowns().filter(|&spot| !is_dead(known, spot)) {
        let exposure = interior_neighbours(known, spot);
        // Far from any number, cells with equally many neighbours are alike, but for the corners.
        let is_remote = known[spot].numbers.is_empty() && exposure == known[spot].unknowns.len();
        let is_stand_in = is_remote && exposure > 3;
        if is_stand_in {
            if is_kind_listed[usize::from(exposure)] {
                continue;
            }
            is_kind_listed[usize::from(exposure)] = true;
        }
        costs.push((cost(map, spot, exposure), spot));
    }
    costs.sort_by(|one, other| one.0.total_cmp(&other.0));
    let near_the_cheapest =
        costs.iter().take_while(|(cost, _)| *cost <= costs[0].0 + MAX_EXTRA_COST);
    near_the_cheapest.take(MAX_CANDIDATES).map(|&(_, spot)| spot).collect()
}
