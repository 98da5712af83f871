//! The fewest clicks that clear a board whose mines are known. Opening a cell, setting a flag and
//! a chord cost one each.
//!
//! ```
//! use retromines::mines::{Board, Cell, Field, Game, Opening, Outcome};
//!
//! let field = Field::seeded(Board::EASY, Cell::new(0, 0), Opening::Safe, 1);
//! let optimum = retromines::optimum::fewest_clicks(&field);
//! assert_eq!((field.three_bv(), optimum.line().len(), optimum.is_proven()), (16, 13, true));
//!
//! let mut game = Game::new(field);
//! for &click in optimum.line() {
//!     game.apply(click);
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! ```
//!
//! Only the choice of the numbers to chord on matters, and not their order. They cost one click
//! each, and one for each mine beside them. Chords and openings that touch form a group, which
//! takes one click to start. Each lone number that no chord opens takes one more.
//!
//! The method follows the idea of qqwref's DOMS.
//!
//! | file | does |
//! |---|---|
//! | `candidates` | lists the numbers, with what a chord on each needs and opens |
//! | `pruning` | drops those that a best choice can do without |
//! | `order` | lines up the rest, so that few things tie the decided ones to the undecided |
//! | `plan` | gives each of those things a bit |
//! | `sweep` | decides one after another, and keeps every choice that no other beats |
//! | `line` | turns the best choice into clicks |

mod candidates;
mod groups;
mod line;
mod order;
mod plan;
mod pruning;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::cancel::Cancel;
use crate::mines::{Cell, Field, Game, Grid, Move};
use candidates::Candidates;
use plan::Plan;

/// The pairs of choices that the sweep may compare before it gives up the proof: a few seconds.
const PROOF_WORK: usize = 1_200_000_000;

/// The best way to clear a board that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Optimum {
    line: Vec<Move>,
    is_proven: bool,
}

impl Optimum {
    /// The clicks, in an order in which they can be played.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// False if the search ran out of its budget, so that a shorter line may exist.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }
}

/// The budget counts work, so the answer is the same on every machine. It is reached only on
/// boards that are larger or denser than Hard, or on very few Hard ones.
pub fn fewest_clicks(field: &Field) -> Optimum {
    of_rest(&Game::new(field.clone()), &Cancel::default()).expect("nobody else holds the flag")
}

/// For what is left of a game that is not lost, and has no wrong flag. `None` if it is cancelled.
pub(crate) fn of_rest(game: &Game, cancel: &Cancel) -> Option<Optimum> {
    search(game, PROOF_WORK, cancel)
}

fn search(game: &Game, mut proof_work: usize, cancel: &Cancel) -> Option<Optimum> {
    let board = game.board();
    let mut is_chorded = Grid::filled(board, false);
    let mut is_proven = true;
    let mut parts = vec![Part { columns: 0..board.width(), rows: 0..board.height() }];
    while let Some(part) = parts.pop() {
        let mut candidates = Candidates::new(game, &is_chorded, |cell| part.contains(cell));
        pruning::prune(&mut candidates);
        let Some(plan) = Plan::new(&candidates, &order::narrowest(&candidates)) else {
            // Each half is solved with the chords before it as given, which proves nothing.
            parts.extend(part.halves());
            is_proven = false;
            proof_work = 0;
            continue;
        };
        let choice = sweep::best_choice(&plan, proof_work, cancel)?;
        is_proven &= choice.is_proven;
        for cell in choice.chords {
            is_chorded[cell] = true;
        }
    }
    Some(Optimum { line: line::clicks(game.clone(), &is_chorded), is_proven })
}

/// A rectangle of the board.
struct Part {
    columns: Range<u8>,
    rows: Range<u8>,
}

impl Part {
    fn contains(&self, cell: Cell) -> bool {
        self.columns.contains(&cell.x()) && self.rows.contains(&cell.y())
    }

    /// Cut lengthwise, since only its breadth makes a sweep costly.
    fn halves(self) -> [Self; 2] {
        let halve = |range: Range<u8>| {
            let middle = range.start.midpoint(range.end);
            [middle..range.end, range.start..middle]
        };
        if self.rows.len() <= self.columns.len() {
            halve(self.rows).map(|rows| Self { columns: self.columns.clone(), rows })
        } else {
            halve(self.columns).map(|columns| Self { columns, rows: self.rows.clone() })
        }
    }
}
