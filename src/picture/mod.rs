//! Reads a position from a screenshot of the classic skin.
//!
//! `grid` finds the lines, `tiles` reads what lies between them with the help of `ink`, `extent`
//! finds where the board ends, and `counter` reads the LEDs. Nothing is mended to make a position
//! legal: what is unclear is marked as doubtful.

mod counter;
mod extent;
mod grid;
mod ink;
mod pixels;
mod tiles;

pub(crate) use pixels::{MAX_BYTES, Picture, PictureError, is_picture};

use crate::mines::{Board, Cell, Grid, Mark, Position, Sketch, Tile};
use tiles::{Reader, Reading};

/// With more tiles doubtful, or numbers impossible, the rest is not to be trusted either.
const MAX_DOUBTFUL_PERCENT: usize = 20;

/// A covered tile's lit edge is at least so many times as bright as its face, even when blurred.
const LEAST_GLINT: f32 = 1.025;

pub(crate) fn read(picture: &Picture) -> Result<Sketch, PictureError> {
    if picture.is_too_large() {
        return Err(PictureError::TooLarge);
    }
    let boards = grid::candidates(picture)
        .into_iter()
        .filter_map(|lattice| extent::board_on(picture, lattice));
    let reader = boards.max_by_key(|reader| reader.lattice.area()).ok_or(PictureError::NoBoard)?;
    let (width, height) = reader.lattice.size();
    let board = Board::new(width, height, 0).map_err(|_| PictureError::NoBoard)?;
    let readings = Grid::from_fn(board, |cell| reader.read(cell.x().into(), cell.y().into()));
    let count =
        |wanted: fn(&Reading) -> bool| readings.values().iter().filter(|it| wanted(it)).count();
    if count(|it| *it == Reading::Mine) > 1 {
        return Err(PictureError::GameOver);
    }
    let tile = |cell| match readings[cell] {
        Reading::Number(number) => Tile::Number(number),
        Reading::Flag => Tile::Covered(Mark::Flag),
        _ => Tile::Covered(Mark::None),
    };
    let mut sketch =
        Sketch { cuts: extent::cuts(&reader), ..Position::of_tiles(board, tile).into() };
    let is_doubtful = |&cell: &Cell| match readings[cell] {
        // No game leaves a zero beside a covered tile, but a tile that is held down looks like one.
        Reading::Number(0) => board.neighbours(cell).any(|near| readings[near] == Reading::Covered),
        Reading::Number(number) => {
            !sketch.is_at_cut(cell)
                && board
                    .neighbours(cell)
                    .filter(|&near| sketch.position.view().is_covered(near))
                    .count()
                    < number.into()
        }
        Reading::Covered | Reading::Flag => false,
        Reading::Mine | Reading::Unclear => true,
    };
    let doubtful: Vec<Cell> = board.cells().filter(is_doubtful).collect();
    let covered =
        board.cells().filter(|&cell| matches!(readings[cell], Reading::Covered | Reading::Flag));
    let glints: Vec<f32> =
        covered.map(|cell| reader.glint([cell.x().into(), cell.y().into()])).collect();
    if glints.is_empty()
        || pixels::median(glints) < LEAST_GLINT
        || 100 * doubtful.len() > MAX_DOUBTFUL_PERCENT * board.area()
    {
        return Err(PictureError::Unclear);
    }
    doubtful.iter().for_each(|&cell| sketch.set(cell, Tile::Covered(Mark::None)));
    let total = total(&reader, &sketch).and_then(|total| Board::new(width, height, total).ok());
    // A doubtful tile may hide a flag.
    let knows_total = total.is_some() && doubtful.is_empty();
    let stand_in = Board::new(width, height, Sketch::usual_total(width, height)).unwrap_or(board);
    Ok(Sketch { doubtful, ..sketch.on(total.unwrap_or(stand_in), knows_total) })
}

/// The counter and the flags, where the whole board is in sight and has room for that many.
fn total(reader: &Reader, sketch: &Sketch) -> Option<usize> {
    if sketch.is_cut() {
        return None;
    }
    let total = sketch
        .position
        .flags()
        .count()
        .checked_add_signed(counter::read(reader.picture, reader.lattice)?)?;
    (1..=sketch.position.view().covered_count()).contains(&total).then_some(total)
}
