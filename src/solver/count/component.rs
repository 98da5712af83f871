//! The layouts of one component: unknown cells that a chain of numbers ties together.
//!
//! The sweep fills one group after another. Partial layouts that leave the same debts have the
//! same future, so they merge into one node, which counts them by the mines used. The layouts are
//! then the paths through a narrow graph, and a pass back over it gives each group's share.

use std::ops::Range;

use super::draw::weighted;
use super::route::{Debts, Group, Route};
use super::{Big, Chance, Failure};
use crate::dice::Dice;
use crate::solver::Contradiction;
use crate::solver::budget::Budget;
use crate::solver::deductions::{Deductions, Spot, State};
use crate::solver::neighbours::Neighbours;

/// The work of an edge, besides one unit for each count that it carries.
const EDGE_WORK: usize = 8;

#[derive(Debug)]
pub(in crate::solver) struct Component {
    /// Each cell with the numbers that it touched when it was counted.
    cells: Vec<(Spot, Neighbours)>,
    /// Each group with its part of `edges`.
    layers: Vec<(Group, Range<usize>)>,
    edges: Vec<Edge>,
    /// The partial layouts of every node.
    counts: Vec<Big>,
    end: Node,
}

/// Its `len` counts start at `counts[at]`, which is for `fewest` mines.
#[derive(Clone, Copy, Debug)]
struct Node {
    at: u32,
    len: u16,
    fewest: u16,
}

/// Putting `mines` into a group carries `len` counts from `counts[from..]` to `counts[to..]`.
#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    to: u32,
    len: u16,
    mines: u8,
}

/// An edge that has no node to arrive at yet.
struct Arrival {
    debts: Debts,
    from: Node,
    mines: u8,
}

impl Component {
    /// Counts the component that `route` has entered.
    pub(super) fn sweep(route: &mut Route, budget: &mut Budget) -> Result<Self, Failure> {
        let known = route.known();
        let start = Node { at: 0, len: 1, fewest: 0 };
        let mut component = Self {
            cells: Vec::with_capacity(32),
            layers: Vec::with_capacity(16),
            edges: Vec::with_capacity(64),
            counts: Vec::with_capacity(64),
            end: start,
        };
        component.counts.push(Big::ONE);
        let mut nodes: Vec<(Debts, Node)> = Vec::with_capacity(16);
        nodes.push((0, start));
        let mut arrivals = Vec::with_capacity(16);
        while let Some(leg) = route.next_leg()? {
            arrivals.clear();
            for (debts, from) in nodes.drain(..) {
                leg.choices(debts, |mines, debts| arrivals.push(Arrival { debts, from, mines }));
            }
            if arrivals.is_empty() {
                return Err(Contradiction::Number(known.cell(leg.group.clue)).into());
            }
            budget.spend(arrivals.iter().map(|it| EDGE_WORK + usize::from(it.from.len)).sum())?;
            arrivals.sort_unstable_by_key(|arrival| (arrival.debts, arrival.mines));
            let first_edge = component.edges.len();
            for alike in arrivals.chunk_by(|one, other| one.debts == other.debts) {
                nodes.push((alike[0].debts, component.merge(leg.group, alike)));
            }
            component.layers.push((leg.group, first_edge..component.edges.len()));
            component.cells.extend(leg.group.spots(known).map(|spot| (spot, known[spot].numbers)));
        }
        // No number is pending, so one node is left.
        component.end = nodes[0].1;
        Ok(component)
    }

    fn merge(&mut self, group: Group, arrivals: &[Arrival]) -> Node {
        let mut fewest = u16::MAX;
        let mut beyond = 0;
        for Arrival { from, mines, .. } in arrivals {
            fewest = fewest.min(from.fewest + u16::from(*mines));
            beyond = beyond.max(from.fewest + u16::from(*mines) + from.len);
        }
        let node = Node { at: self.counts.len() as u32, len: beyond - fewest, fewest };
        self.counts.resize(self.counts.len() + usize::from(node.len), Big::ZERO);
        for &Arrival { from, mines, .. } in arrivals {
            let to = node.at + u32::from(from.fewest + u16::from(mines) - fewest);
            let edge = Edge { from: from.at, to, len: from.len, mines };
            let ways = ways(group.len(), mines);
            for (from, to) in edge.pairs() {
                let arriving = self.counts[from] * ways;
                self.counts[to] += arriving;
            }
            self.edges.push(edge);
        }
        node
    }

    /// The fewest mines that a layout has.
    pub(super) fn fewest(&self) -> usize {
        self.end.fewest.into()
    }

    /// The layouts with the fewest mines, with one more, and so on.
    pub(super) fn layouts(&self) -> &[Big] {
        &self.counts[self.end.at as usize..]
    }

    /// Adds each group's chance to `chances`, given the ways in which the rest of the board
    /// completes each entry of [`Self::layouts`].
    pub(super) fn weigh(&self, completions: &[Big], chances: &mut Vec<(Group, Chance)>) {
        let mut onward = vec![Big::ZERO; self.counts.len()];
        onward[self.end.at as usize..].copy_from_slice(completions);
        for (group, edges) in self.layers.iter().rev() {
            let size = group.len();
            let mut mined = Big::ZERO;
            let mut free = Big::ZERO;
            for edge in &self.edges[edges.clone()] {
                let ways = ways(size, edge.mines);
                let mut through = Big::ZERO;
                for (from, to) in edge.pairs() {
                    let ahead = onward[to] * ways;
                    onward[from] += ahead;
                    through += self.counts[from] * ahead;
                }
                mined += through * Big::from(usize::from(edge.mines));
                free += through * Big::from(usize::from(size - edge.mines));
            }
            chances.push((*group, Chance::new(mined, free)));
        }
    }

    /// Adds the mines of one of the layouts that have `more` than the fewest. It walks back along
    /// the edges, each by the share of the layouts that came that way.
    pub(super) fn draw(
        &self,
        more: usize,
        known: &Deductions,
        dice: &mut Dice,
        mines: &mut Vec<Spot>,
    ) {
        let mut at = self.end.at as usize + more;
        for (group, edges) in self.layers.iter().rev() {
            let edges = &self.edges[edges.clone()];
            let source = |edge: &Edge| edge.pairs().find(|&(_, to)| to == at).map(|(from, _)| from);
            let weight = |edge| {
                source(edge)
                    .map_or(Big::ZERO, |from| self.counts[from] * ways(group.len(), edge.mines))
            };
            let edge = &edges[weighted(edges.iter().map(weight), dice)];
            let mut spots: Vec<Spot> = group.spots(known).collect();
            mines.extend(dice.draw(&mut spots, edge.mines.into()));
            at = source(edge).expect("it has a weight");
        }
    }

    /// The work of [`Self::weigh`].
    pub(super) fn size(&self) -> usize {
        self.edges.len() + self.counts.len()
    }

    pub(super) fn group_count(&self) -> usize {
        self.layers.len()
    }

    pub(super) fn spots(&self) -> impl ExactSizeIterator<Item = Spot> {
        self.cells.iter().map(|&(spot, _)| spot)
    }

    /// Whether the count still holds on a later state of the position that it was made from.
    pub(super) fn holds_on(&self, known: &Deductions) -> bool {
        self.cells.iter().all(|&(spot, numbers)| {
            known[spot].state == State::Unknown && known[spot].numbers == numbers
        })
    }
}

impl Edge {
    fn pairs(self) -> impl Iterator<Item = (usize, usize)> {
        (0..usize::from(self.len)).map(move |i| (self.from as usize + i, self.to as usize + i))
    }
}

/// The ways to put `mines` into a group of `size` cells.
fn ways(size: u8, mines: u8) -> Big {
    const PASCAL: [[u8; 9]; 9] = {
        let mut rows = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
        let mut entry = 0;
        while entry < 64 {
            let row = 1 + entry / 8;
            let column = 1 + entry % 8;
            rows[row][column] = rows[row - 1][column - 1] + rows[row - 1][column];
            entry += 1;
        }
        rows
    };
    Big::from(usize::from(PASCAL[usize::from(size)][usize::from(mines)]))
}
