//! Boards that logic alone finishes.
//!
//! Dealing again until a board is solvable draws uniformly from the solvable ones, and is quick at
//! the standard levels. Denser boards are almost never solvable by luck, so they are adjusted:
//! where the solver is stuck, one mine moves. That changes numbers which the solver has already
//! used, so a board counts only once it has been solved from the start without any change.

mod grade;
mod graded;

pub(crate) use grade::BoardGrade;
pub(crate) use graded::deal_graded;

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Level, Opening, View};
use crate::solver::{Budget, Deducer, Exhausted};

/// The work allowed for each cell. On the largest board that adds up to about half a second.
const WORK_PER_CELL: usize = 60_000;
/// The deals that a custom board gets before it is adjusted.
const PLAIN_DEALS: usize = 100;

/// A field that needs no guess from `start`, which is a zero where that fits. The same seed gives
/// the same field. `None` if the budget runs out first, or if `start` is not on the board.
pub fn field(board: Board, start: Cell, seed: u64) -> Option<Field> {
    if !board.contains(start) {
        return None;
    }
    deal(board, start, &mut Dice::new(seed), &Cancel::default())
}

/// Like [`field`], and `None` also when cancelled.
pub(crate) fn deal(board: Board, start: Cell, dice: &mut Dice, cancel: &Cancel) -> Option<Field> {
    let budget = &mut Budget::new(WORK_PER_CELL * board.area(), cancel);
    let mut deals = 0;
    loop {
        let mut solving = Solving::new(Field::deal(board, start, Opening::Zero, dice), start);
        deals += 1;
        if solving.solve(budget).ok()? {
            return Some(solving.field);
        }
        if deals == PLAIN_DEALS && board.level() == Level::Custom {
            return solving.adjust_until_fair(dice, budget).ok();
        }
    }
}

/// A field, and how far the solver has come on it.
struct Solving {
    field: Field,
    start: Cell,
    view: View,
    deducer: Deducer,
    /// Whether a mine has moved since the start was opened.
    is_adjusted: bool,
}

impl Solving {
    fn new(field: Field, start: Cell) -> Self {
        let mut view = View::covered(field.board());
        view.reveal(start, field.number(start).expect("the start is spared"));
        Self { deducer: Deducer::new(&view), field, start, view, is_adjusted: false }
    }

    /// Opens safe cells while there are any, and says whether that cleared the board.
    fn solve(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        let board = self.field.board();
        let covered = self.view.covered_count();
        while let Some(cell) = self.deducer.safe_cell(budget) {
            let number = self.field.number(cell).expect("a safe cell has a number");
            self.view.reveal(cell, number);
            self.deducer.reveal(cell, number);
        }
        budget.spend(50 + 4 * board.area() + 10 * (covered - self.view.covered_count()))?;
        Ok(self.view.covered_count() == board.mines())
    }

    fn adjust_until_fair(
        mut self,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Field, Exhausted> {
        loop {
            match (self.solve(budget)?, self.is_adjusted) {
                (true, false) => return Ok(self.field),
                (true, true) => self = Self::new(self.field, self.start),
                (false, _) => self = self.adjust(dice).ok_or(Exhausted)?,
            }
        }
    }

    /// Swaps the content of a cell where the solver is stuck with that of another, if possible one
    /// that no number has seen yet. `None` if no mine can move.
    fn adjust(mut self, dice: &mut Dice) -> Option<Self> {
        let board = self.field.board();
        let spared = Opening::Zero.spared(board, self.start);
        let movable = board.cells().filter(|cell| !spared.contains(cell));
        let covered = movable.clone().filter(|&cell| self.view.is_covered(cell));
        let (seen, unseen): (Vec<_>, Vec<_>) =
            covered.partition(|&cell| self.deducer.is_seen(cell));

        let stuck = seen.iter().copied().filter(|&cell| self.deducer.is_unknown(cell));
        // Taking as often as giving keeps the mines from drifting to the far side.
        let takes_mine = dice.below(2) == 0;
        let here = pick(stuck.filter(|&cell| self.field.is_mine(cell) == takes_mine), dice)
            .or_else(|| pick(seen.iter().copied(), dice))?;
        let differs = |cell: &Cell| self.field.is_mine(*cell) != self.field.is_mine(here);
        let there = pick(unseen.into_iter().filter(differs), dice)
            .or_else(|| pick(movable.filter(differs), dice))?;

        self.field.swap(here, there);
        if !self.view.is_covered(there) {
            return Some(Self::new(self.field, self.start));
        }
        for changed in board.neighbours(here).chain(board.neighbours(there)) {
            if !self.view.is_covered(changed) {
                self.view.reveal(changed, self.field.number(changed)?);
            }
        }
        Some(Self { deducer: Deducer::new(&self.view), is_adjusted: true, ..self })
    }
}

fn pick(cells: impl Iterator<Item = Cell>, dice: &mut Dice) -> Option<Cell> {
    let cells: Vec<Cell> = cells.collect();
    cells.get(dice.below(cells.len())).copied()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::{Game, Move, Outcome};
    use crate::solver;
    use crate::testing::seeded;

    fn dealt(board: Board, start: Cell, seed: u64) -> Option<Field> {
        deal(board, start, &mut Dice::new(seed), &Cancel::default())
    }

    /// Plays only the cells that a fresh count of each position calls safe.
    fn is_fair(field: Field, start: Cell) -> bool {
        let mut game = Game::new(field);
        let mut safe = vec![start];
        while !safe.is_empty() {
            for cell in safe {
                game.apply(Move::Open(cell));
            }
            let odds = solver::probabilities(game.view()).unwrap();
            safe = game.board().cells().filter(|&cell| odds.is_safe(cell)).collect();
        }
        game.outcome() == Some(Outcome::Won)
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_board_never_needs_a_guess(
            width in 6..16_usize, height in 6..12_usize, percent in 5..45_usize,
            x in 0..6_u8, y in 0..6_u8, seed: u64,
        ) {
            let board = Board::new(width, height, width * height * percent / 100).unwrap();
            let field = dealt(board, Cell::new(x, y), seed).unwrap();
            prop_assert_eq!(field.number(Cell::new(x, y)), Some(0));
            prop_assert_eq!(Field::new(board, &field.mines().collect::<Vec<_>>()), Some(field.clone()));
            prop_assert!(is_fair(field, Cell::new(x, y)));
        }
    }

    #[test]
    fn a_standard_level_is_the_first_fair_one_of_the_ordinary_deals() {
        let board = Board::HARD;
        let start = Cell::new(0, 0);
        let mut dice = Dice::new(4);
        let mut deals =
            std::iter::repeat_with(|| Field::deal(board, start, Opening::Zero, &mut dice));
        assert_eq!(dealt(board, start, 4), deals.find(|field| is_fair(field.clone(), start)));
    }

    #[test]
    fn a_seed_gives_the_same_board_for_ever() {
        let checksum = |board| crc32fast::hash(&dealt(board, Cell::new(3, 3), 1).unwrap().to_mbf());
        assert_eq!(
            [Board::HARD, Board::new(30, 16, 170).unwrap()].map(checksum),
            [2372122153, 4225345622]
        );
    }

    #[test]
    fn tiny_boards_are_dealt_if_any_is_fair() {
        let exists = |width, height, mines| {
            dealt(Board::new(width, height, mines).unwrap(), Cell::new(1, 1), 1).is_some()
        };
        assert!(exists(2, 2, 3) && exists(3, 3, 8) && exists(30, 2, 12));
        assert!(!exists(2, 2, 1) && !exists(3, 3, 4));
    }

    #[test]
    fn a_cancelled_deal_gives_no_board() {
        let cancel = Cancel::default();
        cancel.cancel();
        assert_eq!(deal(Board::EASY, Cell::new(0, 0), &mut Dice::new(1), &cancel), None);
    }
}
