//! Stage 4: best play, once the layouts are few enough to search every line to its end.

use super::layouts::Layouts;
use super::search::Search;
use crate::cancel::Cancel;
use crate::solver::budget::Budget;
use crate::solver::count::Count;
use crate::solver::deductions::{Deductions, Spot};

/// With more, the budget seldom suffices.
const MAX_LAYOUTS: u16 = 2000;
const ENDGAME_WORK: usize = 4_000_000;

pub(super) struct Solution {
    /// `None` if the order does not matter, as when all cells are dead.
    pub(super) best: Option<Spot>,
    pub(super) win_probability: f64,
}

/// `None` if there are too many layouts or cells, or if the budget runs out.
pub(super) fn solve(known: &Deductions, count: &Count, cancel: &Cancel) -> Option<Solution> {
    let budget = &mut Budget::new(ENDGAME_WORK, cancel);
    let layouts = Layouts::new(known, count, MAX_LAYOUTS, budget)?;
    let (wins, column) = Search::new(&layouts, usize::MAX, budget).best().ok()?;
    let best = column.map(|column| layouts.cells[column]);
    Some(Solution { best, win_probability: wins as f64 / layouts.len() as f64 })
}
