//! What each tile is, from its glyph and from whether it looks open. The two must agree.

use super::glyph::Glyph;
use super::sight::Sight;
use crate::mines::{Board, Cell, Grid};

/// Below this openness, a tile is plainly covered.
const PLAINLY_COVERED: f32 = 0.3;
/// Above this, a blank is open. Taking one for covered proves nothing false, so the bar is high.
const OPEN: f32 = 0.52;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Covered,
    Flag,
    Number(u8),
    Mine,
    Doubtful,
}

pub(super) fn of_all(board: Board, sights: &Grid<Sight>, openness: &Grid<f32>) -> Grid<Verdict> {
    let alone = Grid::from_fn(board, |cell| of_one(&sights[cell], openness[cell]));
    let touches = |cell, verdict| board.neighbours(cell).any(|near| alone[near] == verdict);
    let has_twin = |cell: Cell, verdict| {
        board
            .cells()
            .any(|other| alone[other] == verdict && sights[other].is_twin_of(&sights[cell]))
    };
    let is_open = |cell| match alone[cell] {
        Verdict::Number(_) => true,
        Verdict::Doubtful => touches(cell, Verdict::Number(0)) && openness[cell] > OPEN,
        _ => false,
    };
    Grid::from_fn(board, |cell| match (alone[cell], sights[cell].glyph) {
        // No game leaves a zero beside a covered tile, but a tile that is held down looks like one.
        (Verdict::Number(0), _) if touches(cell, Verdict::Covered) => Verdict::Doubtful,
        (Verdict::Number(0), _)
            if !sights[cell].is_sure() && !board.neighbours(cell).all(is_open) =>
        {
            Verdict::Doubtful
        }
        (Verdict::Doubtful, Glyph::Digit(number)) if has_twin(cell, Verdict::Number(number)) => {
            Verdict::Number(number)
        }
        // Whatever lies on it, an open tile among open tiles is a zero.
        (Verdict::Doubtful, _) if is_open(cell) && board.neighbours(cell).all(is_open) => {
            Verdict::Number(0)
        }
        (verdict, _) => verdict,
    })
}

fn of_one(sight: &Sight, openness: f32) -> Verdict {
    let is_covered = openness < PLAINLY_COVERED;
    match sight.glyph {
        Glyph::Blank if openness > OPEN => Verdict::Number(0),
        Glyph::Blank if sight.is_bare() => Verdict::Covered,
        Glyph::Digit(number @ 0..=8) if sight.is_sure() && !is_covered => Verdict::Number(number),
        Glyph::Digit(_) if sight.is_sure() => Verdict::Doubtful,
        Glyph::Flag if sight.is_sure() || openness <= OPEN => Verdict::Flag,
        Glyph::Mine if sight.is_sure() && !is_covered => Verdict::Mine,
        _ if is_covered => Verdict::Covered,
        _ => Verdict::Doubtful,
    }
}
