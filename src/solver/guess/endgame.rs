//! Stage 4: best play, once the layouts are few enough to search every line to its end.

use super::layouts::Layouts;
use super::search::Search;
use crate::cancel::Cancel;
use crate::mines::Board;
use crate::solver::budget::Budget;
use crate::solver::count::Count;
use crate::solver::deductions::{Deductions, Spot};

/// With more, the budget seldom suffices.
const MAX_LAYOUTS: u16 = 2000;
const ENDGAME_WORK: usize = 4_000_000;
/// The layouts and the cells of a board whose whole game is searched, and the work allowed for
/// that.
const SMALL: (u16, usize, usize) = (6500, 30, 200_000_000);

pub(super) fn is_small(board: Board) -> bool {
    let (free, mines) = (board.area() as f64 - 1.0, 0..board.mines());
    board.area() <= SMALL.1
        && mines.map(|it| (free - it as f64) / (it + 1) as f64).product::<f64>() <= SMALL.0.into()
}

/// Of layouts, and of work.
fn limits(board: Board) -> (u16, usize) {
    if is_small(board) { (SMALL.0, SMALL.2) } else { (MAX_LAYOUTS, ENDGAME_WORK) }
}

pub(super) struct Solution {
    /// `None` if the order does not matter, as when all cells are dead.
    pub(super) best: Option<Spot>,
    pub(super) win_probability: f64,
}

/// `None` if there are too many layouts or cells, or if the budget runs out.
pub(super) fn solve(known: &Deductions, count: &Count, cancel: &Cancel) -> Option<Solution> {
    let (most, work) = limits(known.board());
    let budget = &mut Budget::new(work, cancel);
    let layouts = Layouts::new(known, count, most, budget)?;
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
    let (limit, work) = limits(known.board());
    let budget = &mut Budget::new(3 * work, cancel);
    let layouts = Layouts::new(known, count, limit, budget)?;
    let column = layouts.cells.iter().position(|&cell| cell == spot)?;
    let mut search = Search::new(&layouts, usize::MAX, budget);
    let (most, _) = search.best().ok()?;
    Some(search.wins_after(column, 0).ok()? as f64 / most as f64)
}
