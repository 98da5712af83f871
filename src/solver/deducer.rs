//! Finding safe cells move after move, without starting afresh each time.

use super::budget::{Budget, Exhausted};
use super::count::{Count, Frontier};
use super::deductions::{Content, Deductions, Spot, State};
use crate::mines::{Cell, View};

/// The work of comparing one number with all that share a cell with it.
const COMPARING_WORK: usize = 60;

/// Follows one game. It is told the numbers and names the cells that they prove safe.
#[derive(Clone, Debug)]
pub(crate) struct Deducer {
    known: Deductions,
    frontier: Frontier,
}

impl Deducer {
    pub(crate) fn new(view: &View) -> Self {
        Self { known: Deductions::new(view), frontier: Frontier::default() }
    }

    /// Takes note of a cell that was covered until now.
    pub(crate) fn reveal(&mut self, cell: Cell, number: u8) {
        self.known.reveal(self.known.spot(cell), number);
    }

    /// Takes note of those of the cells just `opened` that show a number in `view`, and of all
    /// that their zeros have opened.
    pub(crate) fn follow(&mut self, view: &View, mut opened: Vec<Cell>) {
        while let Some(cell) = opened.pop() {
            let Some(number) = view.number(cell) else { continue };
            if self.known[self.known.spot(cell)].state == State::Number {
                continue;
            }
            self.reveal(cell, number);
            if number == 0 {
                opened.extend(view.board().neighbours(cell));
            }
        }
    }

    /// Whether the cell is covered, and safe by one number at a time. It starts no count.
    pub(crate) fn is_plainly_safe(&mut self, cell: Cell) -> bool {
        self.known.settle().is_ok() && self.known[self.known.spot(cell)].state == State::Free
    }

    /// The same for a mine.
    pub(crate) fn is_plainly_mine(&mut self, cell: Cell) -> bool {
        self.known.settle().is_ok() && self.known[self.known.spot(cell)].state == State::Mine
    }

    /// Takes note of a mine that more than counting has proved.
    pub(crate) fn learn_mine(&mut self, cell: Cell) {
        if self.is_unknown(cell) {
            self.known.decide(self.known.spot(cell), Content::Mine);
        }
    }

    /// A covered cell that is certainly safe; `None` if there is none, or the budget ran out.
    pub(crate) fn safe_cell(&mut self, budget: &mut Budget) -> Option<Cell> {
        if self.known.free().is_empty() {
            self.known.settle().ok()?;
        }
        if self.known.free().is_empty() {
            let count = Count::new(&mut self.known, &self.frontier, budget).ok()?;
            count.decide(&mut self.known);
            self.frontier = count.frontier;
        }
        self.known.free().last().map(|&spot| self.known.cell(spot))
    }

    /// A covered cell that is known to be safe, or safe by one number at a time.
    pub(crate) fn counted_cell(&mut self) -> Option<Cell> {
        if self.known.free().is_empty() {
            self.known.settle().ok()?;
        }
        self.known.free().last().map(|&spot| self.known.cell(spot))
    }

    /// Where counting is stuck: decides what any two numbers prove, and says whether that was
    /// anything.
    pub(crate) fn compare_numbers(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        let known = &mut self.known;
        let unknown_before = known.unknown_cells();
        budget.spend(COMPARING_WORK * known.clues().len())?;
        for one in known.clues().to_vec() {
            for shared in known.unknowns_around(one) {
                for other in known.around(shared, known[shared].numbers) {
                    compare(known, one, other);
                }
            }
        }
        Ok(known.unknown_cells() < unknown_before)
    }

    /// Every covered cell that the numbers and the mine total prove safe. The mines that they prove
    /// are known from then on.
    pub(crate) fn all_safe_cells(&mut self, budget: &mut Budget) -> Result<Vec<Cell>, Exhausted> {
        let count = Count::new(&mut self.known, &self.frontier, budget).map_err(|_| Exhausted)?;
        count.decide(&mut self.known);
        self.frontier = count.frontier;
        Ok(self.known.free().iter().map(|&spot| self.known.cell(spot)).collect())
    }

    pub(crate) fn knows_all_mines(&self) -> bool {
        self.known.hidden_mines() == Some(0)
    }

    /// Whether the cell touches a number.
    pub(crate) fn is_seen(&self, cell: Cell) -> bool {
        !self.known[self.known.spot(cell)].numbers.is_empty()
    }

    /// Whether the cell is covered and not known to be safe or a mine.
    pub(crate) fn is_unknown(&self, cell: Cell) -> bool {
        self.known[self.known.spot(cell)].state == State::Unknown
    }
}

/// If `one` lacks as many more mines than `other` as it has cells of its own, those are mines, and
/// the other's own cells are free. Two numbers prove nothing else that counting does not.
fn compare(known: &mut Deductions, one: Spot, other: Spot) {
    let Ok(surplus) = usize::try_from(known[one].owed - known[other].owed) else { return };
    let own_cells = known.unknowns_around(one).filter(|&spot| !known.touch(spot, other));
    if one == other || own_cells.count() != surplus {
        return;
    }
    for (number, partner, content) in [(one, other, Content::Mine), (other, one, Content::Free)] {
        for spot in known.unknowns_around(number) {
            if !known.touch(spot, partner) {
                known.decide(spot, content);
            }
        }
    }
}
