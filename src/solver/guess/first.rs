//! The first move.

use super::endgame;
use crate::cancel::Cancel;
use crate::mines::{Board, Cell, Opening, View};
use crate::solver::budget::Budget;
use crate::solver::count::{Count, Frontier};
use crate::solver::deductions::{Content, Deductions};
use crate::solver::odds::{COUNT_WORK, SAME_RISK};

/// A corner is the likeliest zero. Where a zero is promised, a cell further in opens more.
pub(crate) fn usual_start(board: Board, opening: Opening) -> Cell {
    let inset = if board.area() > Board::MEDIUM.area() { 3 } else { 2 };
    let inner = Cell::new(inset.min((board.width() - 1) / 2), inset.min((board.height() - 1) / 2));
    if opening.spared(board, inner).len() > 1 { inner } else { Cell::new(0, 0) }
}

/// With its chance of winning, on a board so small that every game can be searched to its end.
/// Otherwise the usual start.
pub(crate) fn best_start(board: Board, opening: Opening, cancel: &Cancel) -> (Cell, Option<f64>) {
    if endgame::is_small(board)
        && let Some((start, chance)) = search_starts(board, opening, cancel)
    {
        return (start, Some(chance));
    }
    (usual_start(board, opening), None)
}

/// The usual start, unless another wins more often. `None` if a search does not come to its end.
fn search_starts(board: Board, opening: Opening, cancel: &Cancel) -> Option<(Cell, f64)> {
    let usual = usual_start(board, opening);
    let mut best = (usual, win_probability(board, opening, usual, cancel)?);
    for start in board.cells().filter(|&it| it != usual && !is_mirror_image(board, it)) {
        let chance = win_probability(board, opening, start, cancel)?;
        if chance > best.1 + SAME_RISK {
            best = (start, chance);
        }
    }
    Some(best)
}

/// Whether a symmetry of the board maps the cell to one that comes earlier.
fn is_mirror_image(board: Board, cell: Cell) -> bool {
    let is_square = board.width() == board.height();
    2 * cell.x() >= board.width()
        || 2 * cell.y() >= board.height()
        || is_square && cell.y() > cell.x()
}

fn win_probability(board: Board, opening: Opening, start: Cell, cancel: &Cancel) -> Option<f64> {
    let mut known = Deductions::new(&View::covered(board));
    for cell in opening.spared(board, start) {
        known.decide(known.spot(cell), Content::Free);
    }
    let budget = &mut Budget::new(COUNT_WORK, cancel);
    let count = Count::new(&mut known, &Frontier::default(), budget).ok()?;
    Some(endgame::solve(&known, &count, cancel)?.win_probability)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_boards_get_their_optimum() {
        for (side, mines, x, wins, layouts) in [
            (3, 2, 1, 24, 28),
            (4, 3, 0, 400, 455),
            (4, 4, 1, 961, 1365),
            (4, 5, 1, 1461, 3003),
            (4, 6, 1, 1584, 5005),
        ] {
            let best = best_start(
                Board::new(side, side, mines).unwrap(),
                Opening::Safe,
                &Cancel::default(),
            );
            assert_eq!(best, (Cell::new(x, 0), Some(f64::from(wins) / f64::from(layouts))));
        }
    }
}
