//! Steps too large to be found by trying every set of numbers.
//!
//! Some numbers force a cell if they have no layout once the opposite is assumed. So take ever more
//! of the nearest numbers until they do, then drop each that is not needed, the farthest first.

use super::knowledge::Knowledge;
use crate::mines::Cell;
use crate::solver::budget::Budget;
use crate::solver::count::{Failure, Frontier};
use crate::solver::deductions::{Content, Deductions, Spot};

/// How many of the first cells compete for the smallest step.
const COMPARED: usize = 4;

/// Finds few numbers from which a conclusion still follows.
pub(super) struct Minimiser<'a> {
    known: Deductions,
    budget: Budget<'a>,
}

#[derive(Clone, Copy)]
struct Conclusion {
    /// `None` concludes that the numbers have no layout at all.
    cell: Option<(Spot, Content)>,
    uses_total: bool,
}

impl<'a> Minimiser<'a> {
    pub(super) fn new(knowledge: &Knowledge, budget: Budget<'a>) -> Self {
        let mut known = Deductions::new(knowledge.view);
        for cell in known.board().cells() {
            if let Some(content) = knowledge.facts[cell] {
                known.decide(known.spot(cell), content);
            }
        }
        Self { known, budget }
    }

    /// One of the certain cells, the numbers that force it, and whether they need the total.
    pub(super) fn smallest(
        &mut self,
        cells: impl Iterator<Item = (Cell, Content)> + Clone,
    ) -> Option<(Cell, Vec<Cell>, bool)> {
        let chains = cells
            .clone()
            .filter_map(|(cell, content)| Some((cell, self.chain(cell, content)?, false)));
        let chain = chains.take(COMPARED).min_by_key(|(_, numbers, _)| numbers.len());
        chain.or_else(|| {
            let counts =
                cells.take(COMPARED).map(|(cell, content)| (cell, self.total(cell, content), true));
            counts.min_by_key(|(_, numbers, _)| numbers.len())
        })
    }

    fn chain(&mut self, cell: Cell, content: Content) -> Option<Vec<Cell>> {
        let spot = self.known.spot(cell);
        let linked = self.linked_numbers(spot)?;
        self.fewest(&linked, Conclusion { cell: Some((spot, content)), uses_total: false })
    }

    /// The fewest numbers around `blamed` that cannot all be right.
    pub(super) fn conflict(&mut self, blamed: Cell) -> Option<Vec<Cell>> {
        let mut numbers = self.known.clues().to_vec();
        numbers.sort_by_key(|&number| self.known.cell(number).distance(blamed));
        self.fewest(&numbers, Conclusion { cell: None, uses_total: false })
    }

    fn fewest(&mut self, linked: &[Spot], conclusion: Conclusion) -> Option<Vec<Cell>> {
        let mut taken = 0;
        while taken < linked.len() {
            taken = linked.len().min(2 * taken + 8);
            if self.forces(&linked[..taken], conclusion) {
                return Some(self.drop_needless(linked[..taken].to_vec(), conclusion));
            }
        }
        None
    }

    /// All the numbers and the total force the cell, since it is certain.
    fn total(&mut self, cell: Cell, content: Content) -> Vec<Cell> {
        let mut numbers = self.known.clues().to_vec();
        numbers.retain(|&number| !self.known[number].unknowns.is_empty());
        numbers.sort_by_key(|&number| self.known.cell(number).distance(cell));
        self.drop_needless(
            numbers,
            Conclusion { cell: Some((self.known.spot(cell), content)), uses_total: true },
        )
    }

    /// The numbers that covered cells link to `spot`, nearest first; `None` if out of budget.
    fn linked_numbers(&mut self, spot: Spot) -> Option<Vec<Spot>> {
        let known = &self.known;
        self.budget.spend(known.spot_count()).ok()?;
        let mut is_listed = vec![false; known.spot_count()];
        let mut numbers = Vec::new();
        let mut list_around = |covered: Spot, numbers: &mut Vec<Spot>| {
            for number in known.around(covered, known[covered].numbers) {
                if !is_listed[number.index()] {
                    is_listed[number.index()] = true;
                    numbers.push(number);
                }
            }
        };
        list_around(spot, &mut numbers);
        let mut next = 0;
        while let Some(&number) = numbers.get(next) {
            known.unknowns_around(number).for_each(|covered| list_around(covered, &mut numbers));
            next += 1;
        }
        Some(numbers)
    }

    fn drop_needless(&mut self, mut numbers: Vec<Spot>, conclusion: Conclusion) -> Vec<Cell> {
        for doubted in (0..numbers.len()).rev() {
            let number = numbers.remove(doubted);
            if !self.forces(&numbers, conclusion) {
                numbers.insert(doubted, number);
            }
        }
        numbers.into_iter().map(|number| self.known.cell(number)).collect()
    }

    /// False also if the budget does not suffice to show it.
    fn forces(&mut self, numbers: &[Spot], conclusion: Conclusion) -> bool {
        let Some(mut known) = self.heeding(numbers) else { return false };
        if let Some((spot, content)) = conclusion.cell {
            known.decide(spot, content.opposite());
        }
        let failure = match Frontier::default().updated(&mut known, &mut self.budget) {
            Ok(all) if conclusion.uses_total => all.count(&known, &mut self.budget).err(),
            frontier => frontier.err(),
        };
        matches!(failure, Some(Failure::Impossible(_)))
    }

    fn heeding(&mut self, numbers: &[Spot]) -> Option<Deductions> {
        self.budget.spend(self.known.spot_count() / 8 + 4 * self.known.clues().len()).ok()?;
        let mut is_heeded = vec![false; self.known.spot_count()];
        numbers.iter().for_each(|number| is_heeded[number.index()] = true);
        Some(self.known.heeding(|clue| is_heeded[clue.index()]))
    }
}
