//! The order in which a component's cells are counted.
//!
//! Cells that touch the same numbers are interchangeable, so they form one group. A number is
//! pending from its first group to its last, and the count grows exponentially with the pending
//! numbers. So the route always finishes the one that has the fewest cells left.

use crate::solver::budget::Exhausted;
use crate::solver::deductions::{Deductions, Spot};
use crate::solver::neighbours::{Direction, Neighbours};

/// The mines that each pending number is still owed, four bits to a slot.
pub(super) type Debts = u128;
const SLOT_BITS: u32 = 4;
const SLOT_MASK: u8 = (1 << SLOT_BITS) - 1;

/// Unknown cells that touch the same numbers: some of the neighbours of one of those.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Group {
    pub(super) clue: Spot,
    cells: Neighbours,
}

impl Group {
    pub(in crate::solver) fn len(self) -> u8 {
        self.cells.len()
    }

    pub(in crate::solver) fn spots(self, known: &Deductions) -> impl Iterator<Item = Spot> + use<> {
        known.around(self.clue, self.cells)
    }
}

/// One group, and how the mines put into it change the debts.
pub(super) struct Leg {
    pub(super) group: Group,
    /// The debts of the numbers that this group is the first to touch.
    fresh: Debts,
    /// A 1 in the slot of each number that it touches.
    one_mine: Debts,
    /// For each of those numbers, its slot and the cells that it has left after this group.
    touched: [(u8, u8); 8],
    touched_count: usize,
}

impl Leg {
    /// Calls `visit` with each number of mines that the group can take, and the debts after it.
    pub(super) fn choices(&self, debts: Debts, mut visit: impl FnMut(u8, Debts)) {
        let debts = debts + self.fresh;
        let mut fewest = 0;
        let mut most = self.group.len();
        for &(slot, room) in &self.touched[..self.touched_count] {
            let owed = (debts >> (u32::from(slot) * SLOT_BITS)) as u8 & SLOT_MASK;
            fewest = fewest.max(owed.saturating_sub(room));
            most = most.min(owed);
        }
        for mines in fewest..most + 1 {
            visit(mines, debts - self.one_mine * Debts::from(mines));
        }
    }
}

struct Pending {
    clue: Spot,
    slot: u8,
    cells_left: u8,
}

/// Walks a position's components, one after the other.
pub(super) struct Route<'a> {
    known: &'a Deductions,
    is_counted: Vec<bool>,
    /// Oldest first.
    pending: Vec<Pending>,
    /// One bit for each slot.
    used_slots: u32,
    /// The number that is being finished, with the cells that it has left.
    current: Option<Group>,
}

impl<'a> Route<'a> {
    pub(super) fn new(known: &'a Deductions) -> Self {
        let is_counted = vec![false; known.spot_count()];
        Self { known, is_counted, pending: Vec::with_capacity(16), used_slots: 0, current: None }
    }

    pub(super) fn known(&self) -> &'a Deductions {
        self.known
    }

    pub(super) fn skip(&mut self, spot: Spot) {
        self.is_counted[spot.index()] = true;
    }

    /// Turns to the component of `clue`, unless that has been counted.
    pub(super) fn enter(&mut self, clue: Spot) -> bool {
        let first = self.known.unknowns_around(clue).next();
        let is_new = first.is_some_and(|spot| !self.is_counted[spot.index()]);
        self.current = is_new.then(|| Group { clue, cells: self.known[clue].unknowns });
        is_new
    }

    /// `None` at the end of the component. Fails if more numbers are pending than there are slots.
    pub(super) fn next_leg(&mut self) -> Result<Option<Leg>, Exhausted> {
        let Some(rest) = self.current.or_else(|| self.nearest_to_done()) else { return Ok(None) };
        let first = rest.cells.first().expect("a pending number has a cell left");
        let group = self.group_of(rest, first);
        let cells = rest.cells.without(group.cells);
        self.current = (!cells.is_empty()).then_some(Group { cells, ..rest });
        group.spots(self.known).for_each(|spot| self.skip(spot));

        let mut leg = Leg { group, fresh: 0, one_mine: 0, touched: [(0, 0); 8], touched_count: 0 };
        let member = self.known.step(group.clue, first);
        for clue in self.known.around(member, self.known[member].numbers) {
            self.touch(clue, &mut leg)?;
        }
        for number in &self.pending {
            self.used_slots &= !(u32::from(number.cells_left == 0) << number.slot);
        }
        self.pending.retain(|number| number.cells_left > 0);
        Ok(Some(leg))
    }

    fn nearest_to_done(&self) -> Option<Group> {
        let clue = self.pending.iter().min_by_key(|number| number.cells_left)?.clue;
        let mut cells = Neighbours::default();
        for direction in self.known[clue].unknowns.directions() {
            cells.insert_if(direction, !self.is_counted[self.known.step(clue, direction).index()]);
        }
        Some(Group { clue, cells })
    }

    /// Those of `among` that touch the same numbers as its `member`.
    fn group_of(&self, among: Group, member: Direction) -> Group {
        let numbers = |to| self.known[self.known.step(among.clue, to)].numbers.seen_from_afar(to);
        let wanted = numbers(member);
        let mut cells = Neighbours::default();
        for direction in among.cells.directions() {
            cells.insert_if(direction, numbers(direction) == wanted);
        }
        Group { cells, ..among }
    }

    fn touch(&mut self, clue: Spot, leg: &mut Leg) -> Result<(), Exhausted> {
        let known = self.pending.iter().position(|number| number.clue == clue);
        let index = known.unwrap_or(self.pending.len());
        if known.is_none() {
            let slot = self.used_slots.trailing_ones();
            self.used_slots |= 1_u32.checked_shl(slot).ok_or(Exhausted)?;
            let square = self.known[clue];
            leg.fresh += (square.owed as Debts) << (slot * SLOT_BITS);
            self.pending.push(Pending {
                clue,
                slot: slot as u8,
                cells_left: square.unknowns.len(),
            });
        }
        let number = &mut self.pending[index];
        number.cells_left -= leg.group.len();
        leg.one_mine += 1 << (u32::from(number.slot) * SLOT_BITS);
        leg.touched[leg.touched_count] = (number.slot, number.cells_left);
        leg.touched_count += 1;
        Ok(())
    }
}
