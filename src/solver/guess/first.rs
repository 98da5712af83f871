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
    let chance = |start: Cell| {
        let mut known = Deductions::new(&View::covered(board));
        opening
            .spared(board, start)
            .into_iter()
            .for_each(|cell| known.decide(known.spot(cell), Content::Free));
        let count =
            Count::new(&mut known, &Frontier::default(), &mut Budget::new(COUNT_WORK, cancel))
                .ok()?;
        Some(endgame::solve(&known, &count, cancel)?.win_probability)
    };
    let usual = usual_start(board, opening);
    let search = || {
        // The others are mirror images.
        let is_square = board.width() == board.height();
        let mut starts = board.cells().filter(|it| {
            2 * it.x() < board.width()
                && 2 * it.y() < board.height()
                && !(is_square && it.y() > it.x())
                && *it != usual
        });
        starts.try_fold((usual, chance(usual)?), |best, start| {
            chance(start).map(|it| if it > best.1 + SAME_RISK { (start, it) } else { best })
        })
    };
    endgame::is_small(board)
        .then(search)
        .flatten()
        .map_or((usual, None), |(start, chance)| (start, Some(chance)))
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
