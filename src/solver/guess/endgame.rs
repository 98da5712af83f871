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

/// The wins after opening `spot`, as a share of those of best play. `None` as for [`solve`].
pub(super) fn share_of_best(
    known: &Deductions,
    count: &Count,
    spot: Spot,
    cancel: &Cancel,
) -> Option<f64> {
    let budget = &mut Budget::new(3 * ENDGAME_WORK, cancel);
    let layouts = Layouts::new(known, count, MAX_LAYOUTS, budget)?;
    let column = layouts.cells.iter().position(|&cell| cell == spot)?;
    let mut search = Search::new(&layouts, usize::MAX, budget);
    let (most, _) = search.best().ok()?;
    Some(search.wins_after(column, 0).ok()? as f64 / most as f64)
}
