//! The order in which the candidates are decided.
//!
//! A tie is a mine, a lone number or a hub that several candidates share, or a candidate with its
//! links. It is cut while some of its members are decided and others are not. The sweep's work
//! grows exponentially with the ties that are cut at once. So the order crosses the board along a
//! ragged line that follows the gaps, and several directions are tried.

use super::candidates::Candidates;
use crate::mines::Grid;

/// Steps to the right and down. Each is also tried backwards.
const DIRECTIONS: [(i32, i32); 5] = [(2, 0), (0, 2), (2, 1), (2, -1), (1, 2)];
/// A candidate may be so many half tiles ahead of its turn if it cuts one tie less.
const DETOUR_PER_TIE: i32 = 8;
/// What each cut tie multiplies the sweep's work by, roughly.
const GROWTH: f64 = 1.35;

pub(super) fn narrowest(candidates: &Candidates) -> Vec<usize> {
    let ties = Ties::new(candidates);
    let mut best = (Vec::new(), f64::INFINITY);
    for (right, down) in DIRECTIONS {
        for sign in [1, -1] {
            let mut turns = Vec::new();
            for candidate in &candidates.all {
                let cell = candidate.cell;
                turns.push(sign * (right * i32::from(cell.x()) + down * i32::from(cell.y())));
            }
            let (order, work) = ties.order(&turns);
            if work < best.1 {
                best = (order, work);
            }
        }
    }
    best.0
}

struct Tie {
    members: Vec<usize>,
    /// The tie of a candidate's links is past once that candidate is decided.
    owner: Option<usize>,
}

struct Ties {
    all: Vec<Tie>,
    /// For each candidate, those that it is a member of.
    of: Vec<Vec<usize>>,
}

impl Ties {
    fn new(candidates: &Candidates) -> Self {
        let mut by_cell = Grid::filled(candidates.board, Vec::new());
        let mut by_hub = vec![Vec::new(); candidates.hub_count];
        let mut all = Vec::new();
        for (index, candidate) in candidates.all.iter().enumerate() {
            for &cell in candidate.mines.iter().chain(&candidate.lone_numbers) {
                by_cell[cell].push(index);
            }
            for &hub in &candidate.hubs {
                by_hub[hub].push(index);
            }
            let members = [&candidate.links[..], &[index]].concat();
            all.push(Tie { members, owner: Some(index) });
        }
        for members in by_cell.values().iter().chain(&by_hub) {
            all.push(Tie { members: members.clone(), owner: None });
        }
        all.retain(|tie| tie.members.len() > 1);

        let mut of = vec![Vec::new(); candidates.all.len()];
        for (index, tie) in all.iter().enumerate() {
            for &member in &tie.members {
                of[member].push(index);
            }
        }
        Self { all, of }
    }

    /// An order that takes low `turns` early, and an estimate of its work.
    fn order(&self, turns: &[i32]) -> (Vec<usize>, f64) {
        // For each candidate: how many more ties would be cut if it came next.
        let mut widening = vec![0; turns.len()];
        for tie in &self.all {
            for &member in &tie.members {
                widening[member] += i32::from(tie.owner != Some(member));
            }
        }
        let mut undecided_members: Vec<usize> =
            self.all.iter().map(|it| it.members.len()).collect();
        let mut undecided: Vec<usize> = (0..turns.len()).collect();
        let mut order = Vec::new();
        let mut width = 0;
        let mut work = 0.0;
        // One that widens nothing is never better taken later.
        let rank = |widening: i32, turn| {
            if widening > 0 { DETOUR_PER_TIE * widening + turn } else { i32::MIN }
        };
        while let Some(place) = (0..undecided.len())
            .min_by_key(|&it| rank(widening[undecided[it]], turns[undecided[it]]))
        {
            let next = undecided.swap_remove(place);
            order.push(next);
            width += widening[next];
            work += GROWTH.powi(width);
            for &index in &self.of[next] {
                let tie = &self.all[index];
                let is_newly_cut = undecided_members[index] == tie.members.len();
                undecided_members[index] -= 1;
                let awaits_last = tie.owner.is_none() && undecided_members[index] == 1;
                for &member in &tie.members {
                    widening[member] -= i32::from(is_newly_cut) + i32::from(awaits_last);
                }
            }
        }
        (order, work)
    }
}
