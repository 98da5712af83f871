//! Which tiles are covered. No skin is known beforehand, so the board itself must tell: a number
//! stands on an open tile, and has at least so many covered ones around it.

use super::look::Look;
use super::patch::{median, ranked};
use super::sight::Sight;
use crate::mines::{Board, Cell, Grid};

/// So many tiles of each kind are enough to compare with.
const MAX_EXAMPLES: usize = 200;
/// One example in so many may be odd: a number on a tint, a misread flag, a tile under a pen mark.
const EXAMPLES_PER_ODD: usize = 12;
/// An example of a covered tile differs from the numbers' tiles by this share of the usual at least.
const LEAST_SHARE_OF_USUAL: f32 = 0.35;
/// Where covered tiles differ from open ones by less, the picture is of another puzzle.
const LEAST_DIFFERENCE: f32 = 9.0;
/// Above this openness, a blank serves as an example of a zero.
const PLAINLY_OPEN: f32 = 0.6;

/// For each tile, from 0 for one that looks covered to 1 for one that looks open. `None` if the two
/// cannot be told apart.
pub(super) fn openness(board: Board, sights: &Grid<Sight>) -> Option<Grid<f32>> {
    let numbers: Vec<Cell> =
        board.cells().filter(|&cell| sights[cell].number().is_some()).collect();
    if numbers.is_empty() {
        let raised = sights.values().iter().filter(|sight| sight.look.is_raised()).count();
        return (2 * raised > board.area()).then(|| Grid::filled(board, 0.0));
    }
    let open = examples(&numbers, sights);
    let from_number = Grid::from_fn(board, |cell| {
        ranked(distances(&sights[cell].look, &open), open.len() / EXAMPLES_PER_ODD)
    });
    let first = against_covered(board, sights, &numbers, &from_number)?;
    // A large digit changes its tile's look, so the plainest zeros are examples too.
    let is_zero = |&cell: &Cell| sights[cell].is_bare() && first[cell] > PLAINLY_OPEN;
    let zeros: Vec<Cell> = board.cells().filter(is_zero).collect();
    if zeros.len() < 2 {
        return Some(first);
    }
    let zeros = examples(&zeros, sights);
    let from_open = Grid::from_fn(board, |cell| {
        let from_zero = ranked(distances(&sights[cell].look, &zeros), zeros.len() / 2);
        from_number[cell].min(from_zero)
    });
    against_covered(board, sights, &numbers, &from_open)
}

/// The openness, given how far each tile lies from the open examples.
fn against_covered(
    board: Board,
    sights: &Grid<Sight>,
    numbers: &[Cell],
    from_open: &Grid<f32>,
) -> Option<Grid<f32>> {
    let mut least_open = Vec::new();
    for &number in numbers {
        let mut around: Vec<Cell> =
            board.neighbours(number).filter(|&near| sights[near].number().is_none()).collect();
        around.sort_by(|&one, &other| from_open[other].total_cmp(&from_open[one]));
        around.truncate(sights[number].number().map_or(0, usize::from));
        least_open.extend(around);
    }
    if least_open.is_empty() {
        return None;
    }
    let usual = median(least_open.iter().map(|&cell| from_open[cell]).collect());
    if usual < LEAST_DIFFERENCE {
        return None;
    }
    // A number at a cut has its mines out of sight, and would offer an open tile.
    least_open.retain(|&cell| from_open[cell] > LEAST_SHARE_OF_USUAL * usual);
    least_open.sort();
    least_open.dedup();
    let covered = examples(&least_open, sights);
    Some(Grid::from_fn(board, |cell| {
        // Numbers under pen marks look less open than any, and must not vouch for each other.
        let rank = if sights[cell].is_bare() { 0 } else { covered.len() / EXAMPLES_PER_ODD };
        let from_covered = ranked(distances(&sights[cell].look, &covered), rank);
        from_covered / (from_covered + from_open[cell]).max(f32::MIN_POSITIVE)
    }))
}

fn examples(cells: &[Cell], sights: &Grid<Sight>) -> Vec<Look> {
    let step = cells.len().div_ceil(MAX_EXAMPLES);
    cells.iter().step_by(step).map(|&cell| sights[cell].look).collect()
}

fn distances(look: &Look, examples: &[Look]) -> Vec<f32> {
    examples.iter().map(|example| look.distance(example)).collect()
}
