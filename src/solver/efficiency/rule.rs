//! Scores a plan at a glance: by the clicks that it saves, and the chords that it opens or spoils.
//!
//! A number's *premium* is what a chord on it would save. `tests/minesweeper.md` says how the
//! weights were found.

use super::lanes::Lanes;
use super::prospects::Prospects;
use super::situation::{Plan, Situation};
use crate::solver::deductions::{Deductions, Spot, State};

/// Means over the layouts, or the weights of those. A best premium counts as at least 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Terms {
    /// The 3BV that is won, less the clicks.
    gain: f32,
    pub(super) opens_zero: f32,
    /// The best premium among the opened tiles.
    pub(super) follow_up: f32,
    /// One more than that, among those that touch no unknown mine and so can be chorded at once.
    ready_follow_up: f32,
    /// The best premium beside the opened tiles, before the plan.
    rival: f32,
    /// One more than that, among the open numbers.
    open_rival: f32,
    /// How much the plan takes from the rival.
    pub(super) spoiled: f32,
    /// The unknown tiles beside the opened ones.
    pub(super) unknowns: f32,
    /// Those of them that are proved safe, as they all are if none is a mine.
    freed: f32,
    /// 1 if there are none.
    dead_end: f32,
    new_flags: f32,
}

const CLICK_SCORE: f32 = -2.0;
const CLICK_WEIGHTS: Terms = Terms {
    gain: 20.0,
    opens_zero: 12.0,
    follow_up: 7.5,
    ready_follow_up: 9.5,
    rival: -2.5,
    open_rival: -2.0,
    spoiled: -11.5,
    unknowns: -1.2,
    freed: 2.0,
    dead_end: -6.5,
    new_flags: 0.0,
};
const CHORD_WEIGHTS: Terms = Terms {
    gain: 25.0,
    opens_zero: 0.0,
    follow_up: 10.5,
    ready_follow_up: 7.5,
    rival: 1.5,
    open_rival: -2.0,
    spoiled: -20.0,
    unknowns: 1.0,
    freed: 0.0,
    dead_end: -5.5,
    new_flags: -2.5,
};

#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub(super) plan: Plan,
    pub(super) terms: Terms,
    pub(super) score: f32,
}

/// Every safe plan.
pub(super) fn score_all<const N: usize>(
    situation: &Situation,
    prospects: &mut Prospects<N>,
) -> Vec<Scored> {
    prospects.renew(situation);
    let mut outlook =
        Outlook { known: &situation.known, prospects, opened: Vec::new(), beside: Vec::new() };
    let mut all = Vec::new();
    for plan in situation.plans() {
        let terms = outlook.terms(plan);
        let score = if plan.is_chord() {
            terms.weighed(CHORD_WEIGHTS)
        } else {
            CLICK_SCORE + terms.weighed(CLICK_WEIGHTS)
        };
        all.push(Scored { plan, terms, score });
    }
    all
}

impl Terms {
    fn weighed(self, weights: Self) -> f32 {
        self.gain * weights.gain
            + self.opens_zero * weights.opens_zero
            + self.follow_up * weights.follow_up
            + self.ready_follow_up * weights.ready_follow_up
            + self.rival * weights.rival
            + self.open_rival * weights.open_rival
            + self.spoiled * weights.spoiled
            + self.unknowns * weights.unknowns
            + self.freed * weights.freed
            + self.dead_end * weights.dead_end
            + self.new_flags * weights.new_flags
    }
}

/// Looks at one plan after another.
struct Outlook<'a, const N: usize> {
    known: &'a Deductions,
    prospects: &'a Prospects<N>,
    opened: Vec<Spot>,
    /// The tiles that touch those, but for known mines and the chord's own number.
    beside: Vec<Spot>,
}

impl<const N: usize> Outlook<'_, N> {
    fn terms(&mut self, plan: Plan) -> Terms {
        self.list_tiles(plan);
        let mut lone_numbers = Lanes::ZERO;
        let mut opens_zero = Lanes::ZERO;
        for tile in &self.opened {
            lone_numbers += self.prospects.worth[tile.index()];
            opens_zero = opens_zero | self.prospects.is_zero[tile.index()];
        }
        let mut terms = Terms {
            gain: lone_numbers.mean() + opens_zero.share() - f32::from(plan.clicks()),
            opens_zero: opens_zero.share(),
            new_flags: plan.new_flags.len().into(),
            ..Terms::default()
        };
        self.add_follow_ups(plan, opens_zero, &mut terms);
        self.add_rivals(plan, opens_zero, &mut terms);
        self.add_unknowns(&mut terms);
        terms
    }

    fn list_tiles(&mut self, plan: Plan) {
        self.opened.clear();
        self.opened.extend(plan.opened(self.known));
        self.beside.clear();
        for &tile in &self.opened {
            for near in self.known.all_around(tile) {
                let is_listed =
                    near == plan.spot || self.opened.contains(&near) || self.beside.contains(&near);
                if !is_listed && !matches!(self.known[near].state, State::Blank | State::Mine) {
                    self.beside.push(near);
                }
            }
        }
    }

    /// Without an opening that the chord might set off.
    #[inline(always)]
    fn premium_after(&self, plan: Plan, spot: Spot) -> Lanes<N> {
        let flags = self.known.around(plan.spot, plan.new_flags);
        let useful_flags = flags.filter(|&flag| self.known.touch(flag, spot)).count();
        let mut premium = self.prospects.premium[spot.index()] + Lanes::all(useful_flags as i8);
        for &tile in &self.opened {
            if self.known.touch(tile, spot) {
                premium -= self.prospects.worth[tile.index()];
            }
        }
        premium
    }

    fn add_follow_ups(&self, plan: Plan, opens_zero: Lanes<N>, terms: &mut Terms) {
        let prospects = self.prospects;
        let mut best = Lanes::ZERO;
        let mut best_ready = Lanes::ZERO;
        for &tile in &self.opened {
            let is_number = !prospects.is_zero[tile.index()];
            let opening = prospects.touches_zero[tile.index()] & !opens_zero & Lanes::ONE;
            let premium = self.premium_after(plan, tile) + opening;
            let mut is_ready = is_number;
            for unknown in self.known.unknowns_around(tile) {
                is_ready = is_ready & !prospects.is_mine[unknown.index()];
            }
            best = best.max(premium & is_number);
            best_ready = best_ready.max((premium + Lanes::ONE) & is_ready);
        }
        terms.follow_up = best.mean();
        terms.ready_follow_up = best_ready.mean();
    }

    fn add_rivals(&self, plan: Plan, opens_zero: Lanes<N>, terms: &mut Terms) {
        let prospects = self.prospects;
        let mut best = Lanes::ZERO;
        let mut best_open = Lanes::ZERO;
        let mut best_after = Lanes::ZERO;
        for &spot in &self.beside {
            let at = spot.index();
            let mut premium = prospects.premium[at];
            let mut after = self.premium_after(plan, spot);
            // A covered number gets no credit for an opening, which could as well open it.
            if self.known[spot].state == State::Number {
                let opening = prospects.touches_zero[at] & Lanes::ONE;
                premium += opening;
                after += opening & !opens_zero;
                best_open = best_open.max(premium + Lanes::ONE);
            }
            let is_number = !(prospects.is_mine[at] | prospects.is_zero[at]);
            best = best.max(premium & is_number);
            best_after = best_after.max(after & is_number);
        }
        terms.rival = best.mean();
        terms.open_rival = best_open.mean();
        terms.spoiled = (best - best_after).mean();
    }

    fn add_unknowns(&self, terms: &mut Terms) {
        let mut are_all_safe = Lanes::TRUE;
        for &spot in &self.beside {
            if self.known[spot].state == State::Unknown {
                terms.unknowns += 1.0;
                are_all_safe = are_all_safe & !self.prospects.is_mine[spot.index()];
            }
        }
        terms.freed = terms.unknowns * are_all_safe.share();
        terms.dead_end = f32::from(terms.unknowns == 0.0);
    }
}
