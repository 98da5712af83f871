//! The numbers, and what a proof has established so far. Unlike `Deductions` it draws no conclusion
//! by itself, and can forget one.

use crate::mines::{Cell, Grid, View};
use crate::solver::deductions::Content;

/// The most numbers that [`Knowledge::forced`] takes.
pub(super) const FEW: usize = 4;

#[derive(Clone)]
pub(super) struct Knowledge<'a> {
    pub(super) view: &'a View,
    pub(super) facts: Grid<Option<Content>>,
}

impl Knowledge<'_> {
    pub(super) fn is_unknown(&self, cell: Cell) -> bool {
        self.view.is_covered(cell) && self.facts[cell].is_none()
    }

    /// The unknown cells around a number; those of the whole board for `None`, the total.
    pub(super) fn room_of(&self, number: Option<Cell>) -> Vec<Cell> {
        match number {
            Some(number) => self.room(number).collect(),
            None => self.view.board().cells().filter(|&cell| self.is_unknown(cell)).collect(),
        }
    }

    pub(super) fn room(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.view.board().neighbours(number).filter(|&cell| self.is_unknown(cell))
    }

    pub(super) fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.view.board().neighbours(cell).filter(|&near| !self.view.is_covered(near))
    }

    /// The mines that a number, or the total, still lacks. A false supposition can make it
    /// negative.
    pub(super) fn balance(&self, number: Option<Cell>) -> isize {
        let board = self.view.board();
        let is_mine = |&cell: &Cell| self.facts[cell] == Some(Content::Mine);
        let (wanted, known) = match number {
            Some(at) => (
                self.view.number(at).unwrap_or(0).into(),
                board.neighbours(at).filter(is_mine).count(),
            ),
            None => (board.mines(), board.cells().filter(is_mine).count()),
        };
        wanted as isize - known as isize
    }

    pub(super) fn needs(&self, number: Cell) -> usize {
        self.balance(Some(number)).unsigned_abs()
    }

    /// What a few numbers together say of an unknown cell beside them.
    pub(super) fn forced<'n>(
        &self,
        numbers: &'n [Cell],
    ) -> impl Fn(Cell) -> Option<Content> + use<'n> {
        let region = |cell: Cell| {
            (0..numbers.len())
                .map(|index| usize::from(numbers[index].distance(cell) == 1) << index)
                .sum::<usize>()
        };
        let mut regions = Regions::default();
        let mut needs = [0; FEW];
        for (index, &number) in numbers.iter().enumerate() {
            needs[index] = self.needs(number);
            for own in
                self.room(number).map(region).filter(|it| it.trailing_zeros() as usize == index)
            {
                regions.sizes[own] += 1;
            }
        }
        regions.fill((1 << numbers.len()) - 1, needs);
        move |cell| match regions.may_hold[region(cell)] {
            [true, false] => Some(Content::Free),
            [false, true] => Some(Content::Mine),
            _ => None,
        }
    }
}

/// Cells that touch the same numbers are alike. A region is named by those numbers, a bit each.
#[derive(Default)]
struct Regions {
    sizes: [usize; 1 << FEW],
    /// In the order of [`Content`].
    may_hold: [[bool; 2]; 1 << FEW],
}

impl Regions {
    /// Tries every count of mines in the regions from this one down, and says whether any fits.
    fn fill(&mut self, region: usize, needs: [usize; FEW]) -> bool {
        let Some(region) = (1..=region).rfind(|&it| self.sizes[it] > 0) else {
            return needs == [0; FEW];
        };
        let touches = |index: usize| region >> index & 1;
        let most = (0..FEW)
            .filter(|&it| touches(it) == 1)
            .fold(self.sizes[region], |most, it| most.min(needs[it]));
        let mut fits = false;
        for mines in 0..=most {
            if self.fill(region - 1, std::array::from_fn(|it| needs[it] - mines * touches(it))) {
                self.may_hold[region][0] |= mines < self.sizes[region];
                self.may_hold[region][1] |= mines > 0;
                fits = true;
            }
        }
        fits
    }
}
