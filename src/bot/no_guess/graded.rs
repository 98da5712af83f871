//! The search for a no-guess board of one grade.
//!
//! Most grades are too rare to wait for, so the best of a few deals is improved: one mine moves,
//! and stays there unless the board is then further from its grade. The days' boards come from
//! this search, so for a given seed it must find the same board in every release.

use std::cmp::Reverse;

use super::grade::{BoardGrade, Reader, Run};
use super::pick;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Opening};
use crate::solver::{Budget, Exhausted};

/// The work allowed for one board, of any size: well under a second.
const WORK: usize = 150_000_000;
/// The deals of which the best is improved.
const DEALS: usize = 20;
/// After so many moves in a row that bring a board no nearer, the search starts afresh.
const PATIENCE: usize = 150;

/// A field of just this `grade` from `start`, which is a zero where that fits. `None` if the
/// budget runs out first, or when cancelled.
pub(crate) fn deal_graded(
    board: Board,
    start: Cell,
    grade: BoardGrade,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Option<Field> {
    let spared = Opening::Zero.spared(board, start);
    let movable = board.cells().filter(|cell| !spared.contains(cell)).collect();
    let mut search =
        Search { board, start, grade, movable, dice, budget: Budget::new(WORK, cancel) };
    loop {
        let dealt = search.best_deal().ok()?;
        let improved = search.improve(dealt).ok()?;
        if improved.distance == Distance::NONE {
            return Some(improved.field);
        }
        // Where every cell that may hold a mine does, there is no other field to find.
        if search.movable.len() == board.mines() {
            return None;
        }
    }
}

/// How far a field is from its grade. Being cleared comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    tiles_left: usize,
    effort_lacking: usize,
    /// While effort is lacking: a field that often needs two numbers is nearer to a stall.
    comparisons: Reverse<usize>,
}

impl Distance {
    const NONE: Self = Self { tiles_left: 0, effort_lacking: 0, comparisons: Reverse(0) };
}

struct Candidate {
    field: Field,
    run: Run,
    distance: Distance,
}

struct Search<'a> {
    board: Board,
    start: Cell,
    grade: BoardGrade,
    /// The cells that may hold a mine.
    movable: Vec<Cell>,
    dice: &'a mut Dice,
    budget: Budget<'a>,
}

impl Search<'_> {
    fn best_deal(&mut self) -> Result<Candidate, Exhausted> {
        let mut best = self.deal()?;
        for _ in 1..DEALS {
            if best.distance == Distance::NONE {
                break;
            }
            let next = self.deal()?;
            if next.distance < best.distance {
                best = next;
            }
        }
        Ok(best)
    }

    fn deal(&mut self) -> Result<Candidate, Exhausted> {
        let field = Field::deal(self.board, self.start, Opening::Zero, self.dice);
        self.assess(field)
    }

    fn improve(&mut self, mut best: Candidate) -> Result<Candidate, Exhausted> {
        let mut vain_moves = 0;
        while best.distance != Distance::NONE && vain_moves < PATIENCE {
            let Some(field) = self.with_a_mine_moved(&best) else { break };
            let next = self.assess(field)?;
            vain_moves = if next.distance < best.distance { 0 } else { vain_moves + 1 };
            if next.distance <= best.distance {
                best = next;
            }
        }
        Ok(best)
    }

    /// Even the shrewd reader must need the grade's means, and even the literal one must get by
    /// with them. So the grade holds for both, and no hard step is a mere look at the counter.
    fn assess(&mut self, field: Field) -> Result<Candidate, Exhausted> {
        let mut play = |reader| Run::new(&field, self.start, self.grade, reader, &mut self.budget);
        let mut run = play(Reader::Shrewd)?;
        let effort_lacking = self.grade.least_effort().saturating_sub(run.effort());
        if effort_lacking == 0 && run.tiles_left() == 0 {
            run = play(Reader::Literal)?;
        }
        let distance = Distance {
            tiles_left: run.tiles_left(),
            effort_lacking,
            comparisons: Reverse(if effort_lacking > 0 { run.comparisons } else { 0 }),
        };
        Ok(Candidate { field, run, distance })
    }

    /// Changes a cell where the run is stuck or, failing that, any that it left covered: on a
    /// cleared field, that is a mine. `None` if no mine can move.
    fn with_a_mine_moved(&mut self, candidate: &Candidate) -> Option<Field> {
        let Candidate { field, run, .. } = candidate;
        let movable = self.movable.iter().copied();
        let stuck = movable.clone().filter(|&cell| run.is_stuck_at(cell));
        let covered = movable.clone().filter(|&cell| run.is_covered(cell));
        let here = pick(stuck, self.dice).or_else(|| pick(covered, self.dice))?;
        let differing = movable.filter(|&cell| field.is_mine(cell) != field.is_mine(here));
        let there = pick(differing, self.dice)?;
        let mut moved = field.clone();
        moved.swap(here, there);
        Some(moved)
    }
}

#[cfg(test)]
mod tests;
