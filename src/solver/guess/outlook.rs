//! A position, reduced to the few figures that tell how well it will go on.
//!
//! A cell's doubt is its chance of holding the less likely of its two contents.

use super::risk_map::RiskMap;
use crate::solver::count::{Chance, Count, Group};
use crate::solver::deductions::{Content, Deductions, Spot};

/// Beyond this risk one guess is as bad as another.
const HOPELESS: f32 = 0.5;

#[derive(Default)]
pub(super) struct Outlook {
    /// The safe cells whose number could tell something.
    pub(super) safe_cells: f32,
    /// Roughly the chance that none of them leads on.
    pub(super) stall: f32,
    /// The doubt in the frontier cells that they touch.
    pub(super) doubt_in_view: f32,
    /// The three lowest risks among the groups that are not dead.
    pub(super) lowest_risks: [f32; 3],
    /// The lowest [`cost`] of a frontier cell.
    pub(super) lowest_cost: f32,
    pub(super) interior_risk: f32,
    pub(super) interior_cells: f32,
    /// The corners that no number has come near: good guesses, held in reserve.
    pub(super) fresh_corners: f32,
    pub(super) frontier_cells: f32,
    pub(super) components: f32,
    /// The doubt in all frontier cells.
    pub(super) doubt: f32,
    /// The doubt in those that touch no interior cell.
    pub(super) sheltered_doubt: f32,
    /// The doubt in components that no number from outside can reach.
    pub(super) enclosed_doubt: f32,
    /// The sum of the lowest risk in each of those.
    pub(super) enclosed_risk: f32,
    /// The same for those whose mine count is fixed, so that not even the total can help.
    pub(super) island_risk: f32,
    /// See [`RiskMap::looming_tosses`].
    pub(super) looming_tosses: [f32; 2],
    pub(super) unknown_cells: f32,
    pub(super) hidden_mines: f32,
}

impl Outlook {
    pub(super) fn new(known: &Deductions, count: &Count, map: &RiskMap) -> Self {
        let is_fresh = |&corner: &Spot| interior_neighbours(known, corner) == 3;
        let mut outlook = Self {
            stall: 1.0,
            lowest_risks: [HOPELESS; 3],
            lowest_cost: HOPELESS,
            interior_risk: map.interior.min(HOPELESS),
            interior_cells: count.interior.map_or(0, |(cells, _)| cells) as f32,
            fresh_corners: known.corners().into_iter().filter(is_fresh).count() as f32,
            looming_tosses: map.looming_tosses(),
            unknown_cells: known.unknown_cells() as f32,
            hidden_mines: known.hidden_mines().unwrap_or(0) as f32,
            ..Self::default()
        };
        let mut is_in_view = vec![false; known.spot_count()];
        for spot in count.safe_cells(known) {
            outlook.add_safe_cell(known, map, spot, &mut is_in_view);
        }
        for (has_fixed_count, groups) in count.components() {
            outlook.add_component(known, map, groups, has_fixed_count, &is_in_view);
        }
        outlook
    }

    fn add_safe_cell(
        &mut self,
        known: &Deductions,
        map: &RiskMap,
        spot: Spot,
        is_in_view: &mut [bool],
    ) {
        let mut is_telling = false;
        for near in known.unknowns_around(spot).filter(|&near| map.doubt(near) > 0.0) {
            is_telling = true;
            let is_new = !std::mem::replace(&mut is_in_view[near.index()], true);
            if is_new && !known[near].numbers.is_empty() {
                self.doubt_in_view += map.doubt(near);
            }
        }
        if is_telling && !is_dead(known, spot) {
            self.safe_cells += 1.0;
            self.stall *= 1.0 - 0.8 * chance_all_free(map, interior_neighbours(known, spot));
        }
    }

    fn add_component(
        &mut self,
        known: &Deductions,
        map: &RiskMap,
        groups: &[(Group, Chance)],
        has_fixed_count: bool,
        is_in_view: &[bool],
    ) {
        let doubt_before = self.doubt;
        let mut lowest_risk = HOPELESS;
        let mut is_enclosed = true;
        for &(group, chance) in groups {
            let Chance::Risk(risk) = chance else {
                is_enclosed &= chance == Chance::Certain(Content::Mine);
                continue;
            };
            let risk = risk as f32;
            let mut is_live = false;
            for spot in group.spots(known) {
                let exposure = interior_neighbours(known, spot);
                is_enclosed &= exposure == 0 && !is_in_view[spot.index()];
                self.frontier_cells += 1.0;
                self.doubt += map.doubt(spot);
                self.sheltered_doubt += if exposure == 0 { map.doubt(spot) } else { 0.0 };
                if risk < HOPELESS && (exposure > 0 || !is_dead(known, spot)) {
                    is_live = true;
                    self.lowest_cost = self.lowest_cost.min(cost(map, spot, exposure));
                }
            }
            lowest_risk = lowest_risk.min(risk);
            if is_live && risk < self.lowest_risks[2] {
                self.lowest_risks[2] = risk;
                self.lowest_risks.sort_unstable_by(f32::total_cmp);
            }
        }
        if self.doubt == doubt_before {
            return;
        }
        self.components += 1.0;
        if is_enclosed {
            self.enclosed_doubt += self.doubt - doubt_before;
            self.enclosed_risk += lowest_risk;
            self.island_risk += if has_fixed_count { lowest_risk } else { 0.0 };
        }
    }
}

/// How many unknown neighbours touch no number.
pub(super) fn interior_neighbours(known: &Deductions, spot: Spot) -> u8 {
    known.unknowns_around(spot).map(|near| u8::from(known[near].numbers.is_empty())).sum()
}

/// The chance that so many interior cells are all free.
fn chance_all_free(map: &RiskMap, interior_cells: u8) -> f32 {
    (0..interior_cells).map(|_| 1.0 - map.interior).product()
}

/// A first impression of a guess: its risk, plus a little for the chance that it leads nowhere.
pub(super) fn cost(map: &RiskMap, spot: Spot, interior_neighbours: u8) -> f32 {
    map.risk(spot) + 0.1 * (1.0 - chance_all_free(map, interior_neighbours))
}

/// Whether the cell can plainly show only one number: it sees no unknown cell, or just those that
/// a number beside it sees.
pub(super) fn is_dead(known: &Deductions, spot: Spot) -> bool {
    let square = known[spot];
    let sees_the_same = |to| {
        let mut theirs = known[known.step(spot, to)].unknowns;
        theirs.remove(to.opposite());
        theirs.seen_from_afar(to) == square.unknowns.seen_from_centre()
    };
    square.unknowns.is_empty() || square.numbers.directions().any(sees_the_same)
}
