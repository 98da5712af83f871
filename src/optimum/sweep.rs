//! Decides the candidates one after another, and keeps each partial choice that no other beats.

use std::cmp::Reverse;
use std::ops::Range;

use super::groups;
use super::plan::{Bits, Frontier, Plan, Step};
use crate::cancel::Cancel;
use crate::mines::Cell;

/// So many partial choices are kept once the proof is given up.
const BEAM: usize = 512;

pub(super) struct Choice {
    pub(super) chords: Vec<Cell>,
    pub(super) is_proven: bool,
}

/// What the rest of the sweep needs to know of the chords that are chosen so far.
#[derive(Clone)]
struct Partial {
    /// The clicks, less those that no chord at all would take.
    cost: i32,
    /// The flags that are paid for, and the lone numbers that are still closed. Each can make a
    /// later chord cheaper by one.
    assets: Bits,
    /// The candidates that any group reaches.
    reach: Bits,
    /// In the layer's list.
    groups: Range<usize>,
    /// In the trail.
    last_chord: Option<usize>,
    /// Whether it chords on the candidate that was just decided.
    has_new_chord: bool,
}

/// The partial choices after one step.
#[derive(Default)]
struct Layer {
    partials: Vec<Partial>,
    groups: Vec<Bits>,
}

/// `None` if it is cancelled.
pub(super) fn best_choice(plan: &Plan, proof_work: usize, cancel: &Cancel) -> Option<Choice> {
    let start = Partial {
        cost: 0,
        assets: 0,
        reach: 0,
        groups: 0..0,
        last_chord: None,
        has_new_chord: false,
    };
    let mut layer = Layer { partials: vec![start], groups: Vec::new() };
    // Each chord with the one that was chosen before it.
    let mut trail: Vec<(Cell, Option<usize>)> = Vec::new();
    let mut work_left = proof_work;
    let mut is_proven = true;
    for step in &plan.steps {
        if cancel.is_cancelled() {
            return None;
        }
        layer = layer.after(step);
        let count = layer.partials.len();
        let likely_work = count * count / 4;
        if count > BEAM && likely_work > work_left {
            layer.keep_most_promising(&step.frontier);
            is_proven = false;
            work_left = 0;
        }
        work_left = work_left.saturating_sub(layer.drop_beaten(&step.frontier));
        for partial in layer.partials.iter_mut().filter(|it| it.has_new_chord) {
            trail.push((step.cell, partial.last_chord));
            partial.last_chord = Some(trail.len() - 1);
        }
    }

    // Nothing ties the last layer to anything, so its cheapest has beaten all others.
    let mut chords = Vec::new();
    let mut next = layer.partials[0].last_chord;
    while let Some(index) = next {
        let (cell, earlier) = trail[index];
        chords.push(cell);
        next = earlier;
    }
    Some(Choice { chords, is_proven })
}

impl Layer {
    fn groups_of(&self, partial: &Partial) -> &[Bits] {
        &self.groups[partial.groups.clone()]
    }

    fn after(&self, step: &Step) -> Self {
        let mut next = Self {
            partials: Vec::with_capacity(2 * self.partials.len()),
            groups: Vec::with_capacity(2 * self.groups.len() + self.partials.len()),
        };
        for partial in &self.partials {
            let groups = self.groups_of(partial);
            let assets = partial.assets | step.new_assets;

            let first = next.groups.len();
            groups::without_chord(groups, step, &mut next.groups);
            next.add(Partial { assets, has_new_chord: false, ..partial.clone() }, first, step);

            let first = next.groups.len();
            let joined = groups::with_chord(groups, step, &mut next.groups);
            let paid = 2 + (step.mines & !assets).count_ones();
            let saved = joined + (step.lone_numbers & assets).count_ones();
            let chorded = Partial {
                cost: partial.cost + paid as i32 - saved as i32,
                assets: (assets | step.mines) & !step.lone_numbers,
                has_new_chord: true,
                ..partial.clone()
            };
            next.add(chorded, first, step);
            if let [.., without, with] = &next.partials[..]
                && next.beats(without, with, &step.frontier)
            {
                next.partials.pop();
            }
        }
        next
    }

    /// Its groups are those from `first_group` on.
    fn add(&mut self, mut partial: Partial, first_group: usize, step: &Step) {
        partial.groups = first_group..self.groups.len();
        partial.assets &= !step.past_assets;
        let reach = self.groups_of(&partial).iter().fold(0, |all, group| all | group);
        partial.reach = reach & !step.frontier.hubs;
        self.partials.push(partial);
    }

    /// Whether `one` ends no worse than `other`, whatever is chosen later.
    #[inline]
    fn beats(&self, one: &Partial, other: &Partial, frontier: &Frontier) -> bool {
        let lead = other.cost - one.cost - (other.assets & !one.assets).count_ones() as i32;
        lead >= i32::from(other.reach & !one.reach != 0)
            && groups::lag_at_most(
                self.groups_of(one),
                self.groups_of(other),
                lead as u32,
                frontier,
            )
    }

    /// Returns the work that it took.
    fn drop_beaten(&mut self, frontier: &Frontier) -> usize {
        let mut partials = std::mem::take(&mut self.partials);
        // Then none can beat an earlier one.
        partials.sort_by_cached_key(|it| {
            (it.cost, Reverse(it.assets.count_ones() + it.reach.count_ones()))
        });
        let mut work = 0;
        let mut kept: Vec<Partial> = Vec::with_capacity(partials.len());
        for partial in partials {
            let winner = kept.iter().position(|it| self.beats(it, &partial, frontier));
            work += winner.unwrap_or(kept.len());
            if winner.is_none() {
                kept.push(partial);
            }
        }
        self.partials = kept;
        work
    }

    /// The weights say how often each kind of chance comes to save a click.
    fn keep_most_promising(&mut self, frontier: &Frontier) {
        let groups = &self.groups;
        self.partials.sort_by_cached_key(|it| {
            let hubs: u32 = groups[it.groups.clone()]
                .iter()
                .map(|group| (group & frontier.hubs).count_ones())
                .sum();
            let hopes =
                6 * it.assets.count_ones() + 3 * it.groups.len() as u32 + it.reach.count_ones();
            10 * it.cost - hopes as i32 + 3 * hubs as i32
        });
        self.partials.truncate(BEAM);
    }
}
