//! Proofs that follow no pattern.
//!
//! Some numbers force a cell if they have no layout once the opposite is assumed. So take ever more
//! of the nearest numbers until they do, then drop each that is not needed, the farthest first.

use super::{Logic, Proof};
use crate::mines::{Cell, View};
use crate::solver::budget::Budget;
use crate::solver::count::{Failure, Frontier};
use crate::solver::deductions::{Content, Deductions, Spot, State};

pub(super) struct Prover<'a> {
    /// All the numbers, and nothing deduced.
    known: Deductions,
    budget: Budget<'a>,
}

/// What is to be proved, and whether the mine total may be used.
#[derive(Clone, Copy)]
struct Claim {
    spot: Spot,
    content: Content,
    logic: Logic,
}

impl<'a> Prover<'a> {
    pub(super) fn new(view: &View, budget: Budget<'a>) -> Self {
        Self { known: Deductions::new(view), budget }
    }

    /// A proof without the mine total, if there is one.
    pub(super) fn chain(&mut self, cell: Cell, content: Content) -> Option<Proof> {
        let claim = Claim { spot: self.known.spot(cell), content, logic: Logic::Chain };
        let linked = self.linked_numbers(claim.spot)?;
        let mut taken = 0;
        while taken < linked.len() {
            taken = linked.len().min(2 * taken + 4);
            if self.forces(&linked[..taken], claim) {
                return Some(self.pare(linked[..taken].to_vec(), claim));
            }
        }
        None
    }

    /// A proof with the mine total. All the numbers together are one, since the cell is certain.
    pub(super) fn total(&mut self, cell: Cell, content: Content) -> Proof {
        let mut numbers = self.known.clues().to_vec();
        numbers.sort_by_key(|&number| self.known.cell(number).distance(cell));
        self.pare(numbers, Claim { spot: self.known.spot(cell), content, logic: Logic::Total })
    }

    /// The numbers that covered cells link to `spot`, nearest first; `None` if out of budget.
    fn linked_numbers(&mut self, spot: Spot) -> Option<Vec<Spot>> {
        let known = &self.known;
        self.budget.spend(known.spot_count()).ok()?;
        let mut is_listed = vec![false; known.spot_count()];
        let mut numbers = Vec::new();
        let mut list_around = |covered: Spot, numbers: &mut Vec<Spot>| {
            let around = known.around(covered, known[covered].numbers);
            numbers
                .extend(around.filter(|it| !std::mem::replace(&mut is_listed[it.index()], true)));
        };
        list_around(spot, &mut numbers);
        let mut next = 0;
        while let Some(&number) = numbers.get(next) {
            known.unknowns_around(number).for_each(|covered| list_around(covered, &mut numbers));
            next += 1;
        }
        Some(numbers)
    }

    fn pare(&mut self, mut numbers: Vec<Spot>, claim: Claim) -> Proof {
        for doubted in (0..numbers.len()).rev() {
            let number = numbers.remove(doubted);
            if !self.forces(&numbers, claim) {
                numbers.insert(doubted, number);
            }
        }
        let mut mines = self.forced_mines(&numbers);
        mines.retain(|&mine| mine != claim.spot);
        let cells = |spots: Vec<Spot>| spots.into_iter().map(|it| self.known.cell(it)).collect();
        let cell = self.known.cell(claim.spot);
        Proof { cell, logic: claim.logic, numbers: cells(numbers), mines: cells(mines) }
    }

    /// False also if the budget does not suffice to show it.
    fn forces(&mut self, numbers: &[Spot], claim: Claim) -> bool {
        let Some(mut known) = self.heeding(numbers) else { return false };
        let opposite = if claim.content == Content::Free { Content::Mine } else { Content::Free };
        known.decide(claim.spot, opposite);
        let failure = match Frontier::default().updated(&mut known, &mut self.budget) {
            Ok(all) if claim.logic == Logic::Total => all.count(&known, &mut self.budget).err(),
            frontier => frontier.err(),
        };
        matches!(failure, Some(Failure::Impossible(_)))
    }

    fn forced_mines(&mut self, numbers: &[Spot]) -> Vec<Spot> {
        let Some(mut known) = self.heeding(numbers) else { return Vec::new() };
        let frontier = Frontier::default().updated(&mut known, &mut self.budget);
        for (spot, content) in frontier.unwrap_or_default().certainties(&known) {
            known.decide(spot, content);
        }
        let is_mine = |&spot: &Spot| known[spot].state == State::Mine;
        self.known.unknowns().filter(is_mine).collect()
    }

    fn heeding(&mut self, numbers: &[Spot]) -> Option<Deductions> {
        self.budget.spend(self.known.spot_count() / 8 + 4 * self.known.clues().len()).ok()?;
        let mut is_heeded = vec![false; self.known.spot_count()];
        numbers.iter().for_each(|number| is_heeded[number.index()] = true);
        Some(self.known.heeding(|clue| is_heeded[clue.index()]))
    }
}
