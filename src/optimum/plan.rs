//! The candidates in their order, with a bit for each thing that ties decided ones to undecided.
//!
//! There are two sets of 64 bits. *Assets* are the mines and lone numbers. *Reach* is the hubs,
//! and the undecided candidates beside a decided one. A bit is used again once its thing is past.

use super::candidates::Candidates;
use crate::mines::{Cell, Grid};

pub(super) type Bits = u64;
const BIT_COUNT: usize = Bits::BITS as usize;

pub(super) struct Plan {
    pub(super) steps: Vec<Step>,
}

/// The decision on one candidate.
pub(super) struct Step {
    pub(super) cell: Cell,

    pub(super) mines: Bits,
    pub(super) lone_numbers: Bits,
    /// The lone numbers that no earlier candidate could open.
    pub(super) new_assets: Bits,
    /// Those that no later candidate touches.
    pub(super) past_assets: Bits,

    /// Its own bit of the reach, if an earlier candidate links to it.
    pub(super) own: Bits,
    pub(super) hubs: Bits,
    /// The later candidates that it links to.
    pub(super) links: Bits,
    /// Its own bit, and the hubs that no later candidate touches.
    pub(super) past_reach: Bits,
    /// What the bits of the reach mean after the step.
    pub(super) frontier: Frontier,
}

#[derive(Clone)]
pub(super) struct Frontier {
    pub(super) hubs: Bits,
    /// For a hub, the candidates that touch it. For a candidate, those that it is tied to.
    pub(super) tied: [Bits; BIT_COUNT],
}

/// The position of each bit that is set.
pub(super) fn positions(mut bits: Bits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// A thing's bit, and how many undecided candidates touch it.
#[derive(Clone, Copy, Default)]
struct Lease {
    bit: Bits,
    users: usize,
}

impl Lease {
    /// For one of its users. `None` if all bits are `taken`.
    fn bit(&mut self, taken: &mut Bits) -> Option<Bits> {
        if self.bit == 0 {
            self.bit = Bits::checked_shl(1, taken.trailing_ones())?;
            *taken |= self.bit;
        }
        Some(self.bit)
    }

    /// Notes that a user is decided, and returns the bit if that was the last.
    fn release(&mut self) -> Bits {
        self.users -= 1;
        if self.users == 0 { self.bit } else { 0 }
    }
}

impl Plan {
    /// `None` if the bits are too few.
    pub(super) fn new(candidates: &Candidates, order: &[usize]) -> Option<Self> {
        let mut planner = Planner::new(candidates);
        let steps = order.iter().map(|&index| planner.decide(index));
        Some(Self { steps: steps.collect::<Option<_>>()? })
    }
}

struct Planner<'a> {
    candidates: &'a Candidates,
    assets: Grid<Lease>,
    hubs: Vec<Lease>,
    /// By candidate. Each is its own only user.
    reached: Vec<Lease>,
    taken_assets: Bits,
    taken_reach: Bits,
    /// The candidate that each bit of the reach stood for last.
    holders: [usize; BIT_COUNT],
    frontier: Frontier,
}

impl<'a> Planner<'a> {
    fn new(candidates: &'a Candidates) -> Self {
        let mut assets = Grid::filled(candidates.board, Lease::default());
        let mut hubs = vec![Lease::default(); candidates.hub_count];
        for candidate in &candidates.all {
            for &cell in candidate.mines.iter().chain(&candidate.lone_numbers) {
                assets[cell].users += 1;
            }
            for &hub in &candidate.hubs {
                hubs[hub].users += 1;
            }
        }
        Self {
            candidates,
            assets,
            hubs,
            reached: vec![Lease { bit: 0, users: 1 }; candidates.all.len()],
            taken_assets: 0,
            taken_reach: 0,
            holders: [0; BIT_COUNT],
            frontier: Frontier { hubs: 0, tied: [0; BIT_COUNT] },
        }
    }

    fn decide(&mut self, index: usize) -> Option<Step> {
        let candidate = &self.candidates.all[index];
        let earlier_assets = self.taken_assets;
        let (mines, past_mines) = self.use_assets(&candidate.mines)?;
        let (lone_numbers, past_lone_numbers) = self.use_assets(&candidate.lone_numbers)?;
        let past_assets = past_mines | past_lone_numbers;
        self.taken_assets &= !past_assets;

        let own = self.reached[index].release();
        let mut past_reach = own;
        let mut hubs = 0;
        for &hub in &candidate.hubs {
            hubs |= self.hubs[hub].bit(&mut self.taken_reach)?;
            past_reach |= self.hubs[hub].release();
        }
        let mut links = 0;
        for &linked in &candidate.links {
            if self.reached[linked].users > 0 {
                let bit = self.reached[linked].bit(&mut self.taken_reach)?;
                self.holders[bit.trailing_zeros() as usize] = linked;
                links |= bit;
            }
        }
        self.taken_reach &= !past_reach;
        self.frontier.hubs = (self.frontier.hubs | hubs) & !past_reach;
        self.renew_ties();

        Some(Step {
            cell: candidate.cell,
            mines,
            lone_numbers,
            new_assets: lone_numbers & !earlier_assets,
            past_assets,
            own,
            hubs,
            links,
            past_reach,
            frontier: self.frontier.clone(),
        })
    }

    /// The bits of the cells, and those of them that are past now.
    fn use_assets(&mut self, cells: &[Cell]) -> Option<(Bits, Bits)> {
        let mut bits = 0;
        let mut past = 0;
        for &cell in cells {
            bits |= self.assets[cell].bit(&mut self.taken_assets)?;
            past |= self.assets[cell].release();
        }
        Some((bits, past))
    }

    fn renew_ties(&mut self) {
        let tied = &mut self.frontier.tied;
        *tied = [0; BIT_COUNT];
        let reached = self.taken_reach & !self.frontier.hubs;
        let hubs_of = |position: usize| {
            let hubs = &self.candidates.all[self.holders[position]].hubs;
            hubs.iter().fold(0, |bits, &hub| bits | self.hubs[hub].bit)
        };
        for position in positions(reached) {
            for hub in positions(hubs_of(position)) {
                tied[hub] |= 1 << position;
            }
        }
        for position in positions(reached) {
            for hub in positions(hubs_of(position)) {
                tied[position] |= tied[hub];
            }
            for &linked in &self.candidates.all[self.holders[position]].links {
                if self.reached[linked].users > 0 {
                    tied[position] |= self.reached[linked].bit;
                }
            }
        }
    }
}
