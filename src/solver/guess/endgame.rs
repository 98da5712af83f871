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
/// A board with no more layouts and cells than these is searched from its first move to its last.
const SMALL_BOARD_LAYOUTS: u16 = 6500;
const SMALL_BOARD_CELLS: usize = 30;
const SMALL_BOARD_WORK: usize = 200_000_000;

pub(super) fn is_small(board: Board) -> bool {
    if board.area() > SMALL_BOARD_CELLS {
        return false;
    }
    // The first cell is free, and the mines lie anywhere among the others.
    let others = board.area() as f64 - 1.0;
    let layouts: f64 =
        (0..board.mines()).map(|it| (others - it as f64) / (it + 1) as f64).product();
    layouts <= SMALL_BOARD_LAYOUTS.into()
}

/// The most layouts that are searched, and the work allowed for it.
fn limits(board: Board) -> (u16, usize) {
    if is_small(board) {
        (SMALL_BOARD_LAYOUTS, SMALL_BOARD_WORK)
    } else {
        (MAX_LAYOUTS, ENDGAME_WORK)
    }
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

/// The chance of winning after opening each of some cells first. `None` as for [`solve`].
pub(in crate::solver) fn win_probabilities(
    known: &Deductions,
    count: &Count,
    spots: &[Spot],
    cancel: &Cancel,
) -> Option<Vec<f64>> {
    let (limit, work) = limits(known.board());
    let budget = &mut Budget::new(3 * work, cancel);
    let layouts = Layouts::new(known, count, limit, budget)?;
    let mut search = Search::new(&layouts, usize::MAX, budget);
    let mut chances = Vec::new();
    for spot in spots {
        let column = layouts.cells.iter().position(|cell| cell == spot)?;
        chances.push(search.wins_after(column, 0).ok()? as f64 / layouts.len() as f64);
    }
    Some(chances)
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
