//! Stage 2: the exact share of the layouts in which each cell is a mine.
//!
//! The cells that touch a number fall into components, which are counted apart. Only the mine
//! total ties them to each other and to the interior, the cells that touch no number. So they are
//! combined by the mines that they use, and the interior takes the rest in every possible way.

mod big;
mod chance;
mod component;
mod draw;
mod failure;
mod route;

use std::rc::Rc;

pub(super) use big::Big;
pub(super) use chance::Chance;
use component::Component;
pub(super) use draw::Drawer;
pub(super) use failure::Failure;
pub(super) use route::Group;
use route::Route;

use super::budget::{Budget, Exhausted};
use super::deductions::{Content, Deductions, Spot};
use super::halt::Contradiction;

/// The components of a settled position, each counted by itself.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontier(Vec<Rc<Component>>);

/// The layouts of a whole position.
#[derive(Clone, Debug)]
pub(super) struct Count {
    pub(super) frontier: Frontier,
    pub(super) layouts: Big,
    pub(super) groups: Vec<(Group, Chance)>,
    /// The number of interior cells and the chance of each, if there are any.
    pub(super) interior: Option<(usize, Chance)>,
}

impl Frontier {
    /// Settles `known`, which has grown out of the one counted here, and sweeps what has changed.
    pub(super) fn updated(
        &self,
        known: &mut Deductions,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        known.settle()?;
        budget.spend(known.spot_count() / 8 + known.clues().len())?;
        let mut route = Route::new(known);
        let mut components = Vec::with_capacity(self.0.len() + 2);
        for kept in self.0.iter().filter(|component| component.holds_on(known)) {
            kept.spots().for_each(|spot| route.skip(spot));
            components.push(Rc::clone(kept));
        }
        for &clue in known.clues() {
            if route.enter(clue) {
                components.push(Rc::new(Component::sweep(&mut route, budget)?));
            }
        }
        Ok(Self(components))
    }

    /// The cells that the numbers decide whatever the mine total.
    pub(super) fn certainties(&self, known: &Deductions) -> Vec<(Spot, Content)> {
        let mut groups = Vec::new();
        for component in &self.0 {
            component.weigh(&vec![Big::ONE; component.layouts().len()], &mut groups);
        }
        certainties(&groups, known).collect()
    }

    /// The chances where no total is known, and a mine is `odds` times as likely as a free cell.
    pub(super) fn chances_at(&self, known: &Deductions, odds: f64) -> Vec<(Spot, Chance)> {
        let factor = Big::from((odds * 1e3) as usize + 1);
        let mut groups = Vec::new();
        for component in &self.0 {
            let last = component.layouts().len() - 1;
            let weight = |mines| {
                (0..last).fold(Big::ONE, |weight, it| {
                    weight * if it < mines { factor } else { Big::from(1000) }
                })
            };
            component.weigh(&(0..=last).map(weight).collect::<Vec<_>>(), &mut groups);
        }
        groups
            .into_iter()
            .flat_map(|(group, chance)| group.spots(known).map(move |spot| (spot, chance)))
            .collect()
    }

    /// Brings in the mine total.
    pub(super) fn count(self, known: &Deductions, budget: &mut Budget) -> Result<Count, Failure> {
        let fewest: usize = self.0.iter().map(|component| component.fewest()).sum();
        let spare = known.hidden_mines().and_then(|mines| mines.checked_sub(fewest));
        let spare = spare.ok_or(Contradiction::Total)?;
        let cells = known.unknown_cells() - self.0.iter().map(|it| it.spots().len()).sum::<usize>();

        // Each row counts the layouts of the components so far, by the spare mines that they use.
        let mut rows = Vec::with_capacity(64);
        rows.push(Big::ONE);
        let mut row = 0..1;
        let mut earlier_rows = Vec::with_capacity(self.0.len());
        for component in &self.0 {
            let layouts = component.layouts();
            budget.spend(component.size() + row.len() * layouts.len())?;
            let next = row.end..row.end + row.len() + layouts.len() - 1;
            rows.resize(next.end, Big::ZERO);
            for (used, before) in row.clone().enumerate() {
                for (more, &ways) in layouts.iter().enumerate() {
                    let both = rows[before] * ways;
                    rows[next.start + used + more] += both;
                }
            }
            earlier_rows.push(std::mem::replace(&mut row, next));
        }

        // The ways to complete the board, by the spare mines used so far.
        let mut onward = vec![Big::ZERO; row.len()];
        let mut layouts = Big::ZERO;
        let mut mined = Big::ZERO;
        let mut free = Big::ZERO;
        for used in spare.saturating_sub(cells)..row.len().min(spare + 1) {
            let mines = spare - used;
            onward[used] = Big::binomial(cells, mines);
            let whole = rows[row.start + used] * onward[used];
            layouts += whole;
            mined += whole * Big::from(mines);
            free += whole * Big::from(cells - mines);
        }
        if layouts.is_zero() {
            return Err(Contradiction::Total.into());
        }

        let mut groups = Vec::with_capacity(known.unknown_cells() - cells);
        let mut completions = Vec::with_capacity(8);
        for (component, row) in self.0.iter().zip(earlier_rows).rev() {
            let own = component.layouts();
            completions.clear();
            completions.extend((0..own.len()).map(|more| dot(&rows[row.clone()], &onward[more..])));
            component.weigh(&completions, &mut groups);
            for used in 0..row.len() {
                onward[used] = dot(own, &onward[used..]);
            }
        }
        let interior = (cells > 0).then(|| (cells, Chance::new(mined, free)));
        Ok(Count { frontier: self, layouts, groups, interior })
    }
}

impl Count {
    /// Settles and counts `known`, reusing what still holds of an `earlier` frontier.
    pub(super) fn new(
        known: &mut Deductions,
        earlier: &Frontier,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        earlier.updated(known, budget)?.count(known, budget)
    }

    /// The count of this position with more decided in it; `None` if that cannot be.
    pub(super) fn supposing(
        &self,
        known: &mut Deductions,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Exhausted> {
        match Self::new(known, &self.frontier, budget) {
            Ok(count) => Ok(Some(count)),
            Err(Failure::Impossible(_)) => Ok(None),
            Err(Failure::Exhausted) => Err(Exhausted),
        }
    }

    /// Every unknown cell with its chance.
    pub(super) fn chances(&self, known: &Deductions) -> impl Iterator<Item = (Spot, Chance)> {
        let inside = (self.interior.into_iter())
            .flat_map(|(_, chance)| interior(known).map(move |spot| (spot, chance)));
        self.frontier_chances(known).chain(inside)
    }

    pub(super) fn frontier_chances(
        &self,
        known: &Deductions,
    ) -> impl Iterator<Item = (Spot, Chance)> {
        let groups = self.groups.iter();
        groups.flat_map(|&(group, chance)| group.spots(known).map(move |spot| (spot, chance)))
    }

    /// The groups of each component, and whether all its layouts have equally many mines.
    pub(super) fn components(&self) -> impl Iterator<Item = (bool, &[(Group, Chance)])> {
        let mut rest = &self.groups[..];
        self.frontier.0.iter().rev().map(move |component| {
            let groups = rest.split_off(..component.group_count()).expect("all were weighed");
            (component.layouts().len() == 1, groups)
        })
    }

    /// The cells that are known to be free, and those of the frontier that the count adds.
    pub(super) fn safe_cells(&self, known: &Deductions) -> impl Iterator<Item = Spot> {
        let counted = certainties(&self.groups, known).filter(|it| it.1 == Content::Free);
        known.free().iter().copied().chain(counted.map(|(spot, _)| spot))
    }

    /// Decides the cells that are certain, and says whether there were any.
    pub(super) fn decide(&self, known: &mut Deductions) -> bool {
        let mut decided: Vec<_> = certainties(&self.groups, known).collect();
        if let Some((_, Chance::Certain(content))) = self.interior {
            decided.extend(interior(known).map(|spot| (spot, content)));
        }
        decided.iter().for_each(|&(spot, content)| known.decide(spot, content));
        !decided.is_empty()
    }
}

fn interior(known: &Deductions) -> impl Iterator<Item = Spot> {
    known.unknowns().filter(|&spot| known[spot].numbers.is_empty())
}

fn certainties(
    groups: &[(Group, Chance)],
    known: &Deductions,
) -> impl Iterator<Item = (Spot, Content)> {
    let certain = groups.iter().filter_map(|&(group, chance)| match chance {
        Chance::Certain(content) => Some((group, content)),
        Chance::Risk(_) => None,
    });
    certain.flat_map(|(group, content)| group.spots(known).map(move |spot| (spot, content)))
}

fn dot(left: &[Big], right: &[Big]) -> Big {
    left.iter().zip(right).map(|(&left, &right)| left * right).sum()
}
