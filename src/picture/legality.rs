//! Numbers that no layout of mines fits were misread, or see past a cut, or are not Minesweeper.
//!
//! Nothing is mended to make a position legal, since a mended mistake would look plausible.

use super::glyph::Glyph;
use super::pixels::PictureError;
use super::search::Find;
use crate::cancel::Cancel;
use crate::mines::{Cell, Mark, Sketch, Tile};
use crate::solver;

/// One conflict is allowed, and one more for so many numbers.
const NUMBERS_PER_CONFLICT: usize = 10;
const MAX_CONFLICTS: usize = 20;
/// Hardly a player survives more guesses without finding an opening.
const MAX_SCATTERED_NUMBERS: usize = 6;
/// A player may try the four corners and a little more, and touch nothing within.
const MAX_NUMBERS_AROUND: usize = 5;

/// Doubts numbers and edges until the rest is possible.
pub(super) fn settle(sketch: &mut Sketch, find: &Find) -> Result<(), PictureError> {
    let numbers = find.number_count();
    if is_other_puzzle(sketch, find) {
        return Err(PictureError::OtherPuzzle);
    }
    for _ in 0..=MAX_CONFLICTS.min(1 + numbers / NUMBERS_PER_CONFLICT) {
        let Some(conflict) = solver::conflict_in(sketch, &Cancel::default()) else { return Ok(()) };
        let mut suspects = conflict.clone();
        suspects.retain(|&cell| is_suspect(cell, find));
        let cropped = Sketch { cuts: [true; 4], ..sketch.clone() };
        let is_at_closed_edge = |&cell: &Cell| cropped.is_at_cut(cell) && !sketch.is_at_cut(cell);
        if suspects.is_empty() && conflict.iter().any(is_at_closed_edge) {
            // An edge that looked closed is not, as in a window that scrolls. So none is trusted.
            *sketch = cropped;
            continue;
        }
        for cell in if suspects.is_empty() { conflict } else { suspects } {
            sketch.set(cell, Tile::Covered(Mark::None));
            sketch.doubtful.push(cell);
        }
    }
    Err(PictureError::OtherPuzzle)
}

fn is_suspect(cell: Cell, find: &Find) -> bool {
    let sight = &find.sights[cell];
    let twins = find.sights.values().iter().filter(|other| other.is_twin_of(sight)).count();
    !sight.is_beyond_suspicion() || sight.glyph != Glyph::Blank && twins == 1
}

/// Other puzzles have no opening: their numbers stand apart or around the grid, and their zeros and
/// empty blocks lie anywhere.
fn is_other_puzzle(sketch: &Sketch, find: &Find) -> bool {
    let board = find.board;
    let view = sketch.position.view();
    let open: Vec<Cell> = board.cells().filter(|&cell| !view.is_covered(cell)).collect();
    let is_opening = |&cell: &Cell| {
        view.number(cell) == Some(0) && board.neighbours(cell).all(|near| !view.is_covered(near))
    };
    if open.iter().any(is_opening) {
        return false;
    }
    let is_at_edge = |&cell: &Cell| board.neighbours(cell).count() < 8;
    if open.len() > MAX_NUMBERS_AROUND && open.iter().all(is_at_edge) {
        return true;
    }
    let stands_apart = |&cell: &&Cell| {
        let open_around = board.neighbours(*cell).filter(|&near| !view.is_covered(near)).count();
        is_at_edge(cell) || open_around < 3
    };
    let apart = open.iter().filter(stands_apart).count();
    let is_stray =
        |&&cell: &&Cell| matches!(find.sights[cell].glyph, Glyph::Blank | Glyph::Digit(0 | 9));
    let strays = sketch.doubtful.iter().filter(is_stray).count();
    let is_scattered = apart > MAX_SCATTERED_NUMBERS && 4 * apart > 3 * open.len();
    strays > 1 || is_scattered && sketch.position.flags().next().is_none()
}
