//! The groups of chords that a later chord could still join. Each is known by its reach.
//!
//! No two groups reach the same hub, since the hub would make them one. A hub that none reaches is
//! a group by itself, and is not listed. A group does not list the candidates that touch its hubs.

use super::plan::{Bits, Frontier, Step, positions};

/// Appends the groups as they are if the step's candidate is left out.
pub(super) fn without_chord(groups: &[Bits], step: &Step, after: &mut Vec<Bits>) {
    for &group in groups {
        keep(group, step, after);
    }
}

/// Appends the groups as they are if it is chorded, and returns how many of them it joins.
pub(super) fn with_chord(groups: &[Bits], step: &Step, after: &mut Vec<Bits>) -> u32 {
    let mut joined = 0;
    let mut reach = 0;
    for &group in groups {
        if group & (step.own | step.hubs) == 0 {
            keep(group, step, after);
        } else {
            joined += 1;
            reach |= group;
        }
    }
    joined += (step.hubs & !reach).count_ones();
    reach |= step.hubs | step.links;
    for hub in positions(reach & step.frontier.hubs) {
        reach &= !step.frontier.tied[hub];
    }
    keep(reach, step, after);
    joined
}

fn keep(group: Bits, step: &Step, after: &mut Vec<Bits>) {
    let reach = group & !step.past_reach;
    let is_bare_hub = reach & !step.frontier.hubs == 0 && reach.is_power_of_two();
    if reach != 0 && !is_bare_hub {
        after.push(reach);
    }
}

/// Whether later chords can save at most `allowed` more clicks by joining `theirs` than by joining
/// `ours`. It may say no where the truth is yes.
pub(super) fn lag_at_most(
    ours: &[Bits],
    theirs: &[Bits],
    allowed: u32,
    frontier: &Frontier,
) -> bool {
    let mut lag = 0;
    // Of our groups, by their place in the list.
    let mut matched: u128 = 0;
    for &their in theirs {
        let wanted = their & !frontier.hubs;
        let mut least = most_joins(wanted, frontier);
        let mut best_match = 0;
        for (place, &our) in ours.iter().enumerate() {
            if our & their == 0 || matched >> place & 1 == 1 {
                continue;
            }
            // A hub that only we have joined is a saving that they may still have ahead.
            let behind = most_joins(wanted & !our, frontier) + count(our & !their & frontier.hubs);
            if behind < least || (behind == least && best_match == 0) || our == their {
                least = behind;
                best_match = 1 << place;
            }
        }
        matched |= best_match;
        lag += least;
        if lag > allowed {
            return false;
        }
    }
    for (place, &our) in ours.iter().enumerate() {
        if matched >> place & 1 == 0 {
            lag += count(our & frontier.hubs).saturating_sub(1);
        }
    }
    lag <= allowed
}

/// Quicker than `count_ones` where next to no bits are set.
fn count(bits: Bits) -> u32 {
    positions(bits).count() as u32
}

/// A bound on the separate groups that chords on these candidates can form: it covers them with
/// sets that are all tied to each other.
fn most_joins(mut candidates: Bits, frontier: &Frontier) -> u32 {
    let mut sets = 0;
    while candidates != 0 {
        sets += 1;
        let mut fitting = candidates;
        while fitting != 0 {
            let position = fitting.trailing_zeros() as usize;
            candidates &= !(1 << position);
            fitting &= candidates & frontier.tied[position];
        }
    }
    sets
}
