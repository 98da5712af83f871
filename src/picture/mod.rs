//! Reads a position from a screenshot in any skin.
//!
//! | step | files | finds |
//! |---|---|---|
//! | 1 | `edges`, `pitch`, `region`, `fit` | lattices on which the picture's edges repeat |
//! | 2 | `sight`: `network`, `look` | each tile's glyph, and its ground and rim |
//! | 3 | `extent`, `margin`, `search` | the block of tiles that holds the most numbers |
//! | 4 | `cover`, `verdict` | which tiles are covered, by the board's own example |
//! | 5 | `cuts`, `legality` | what cannot be trusted: edges, and numbers in conflict |
//! | 6 | `counter`, `total` | the total, where it is certain |
//!
//! What is unclear is marked as doubtful, and proves nothing.

mod counter;
mod cover;
mod cuts;
mod edges;
mod extent;
mod fit;
mod glyph;
mod lattice;
mod legality;
mod look;
mod margin;
mod network;
mod original;
mod patch;
mod pitch;
mod pixels;
mod region;
mod search;
mod sight;
mod total;
mod verdict;

pub(crate) use original::{Original, Scaled};
pub(crate) use pixels::{MAX_BYTES, Picture, PictureError, is_picture};

use crate::mines::{Mark, Position, Sketch, Tile};
use glyph::Glyph;
use search::Find;
use verdict::Verdict;

/// With more of the open tiles doubtful, the rest is not to be trusted either.
const MAX_DOUBTFUL_PERCENT: usize = 35;

#[derive(Clone)]
pub(crate) struct Reading {
    pub(crate) sketch: Sketch,
    pub(crate) original: Original,
}

pub(crate) fn read(picture: &Picture) -> Result<Reading, PictureError> {
    if picture.is_too_large() {
        return Err(PictureError::TooLarge);
    }
    let find = search::best_board(picture).ok_or(PictureError::NoBoard)?;
    let sketch = sketch(picture, &find)?;
    Ok(Reading { original: Original::new(picture, &find, &sketch), sketch })
}

fn sketch(picture: &Picture, find: &Find) -> Result<Sketch, PictureError> {
    let Find { board, sights, lattice, block } = find;
    // A lost game may show no covered tile, and then has no openness to judge its mines by.
    if find.uncovered_mine_count() > 1 {
        return Err(PictureError::GameOver);
    }
    let openness = cover::openness(*board, sights).ok_or(PictureError::NoBoard)?;
    let verdicts = verdict::of_all(*board, sights, &openness);
    let all = |verdict| board.cells().filter(|&cell| verdicts[cell] == verdict).collect::<Vec<_>>();
    if all(Verdict::Mine).len() > 1 {
        return Err(PictureError::GameOver);
    }
    let tile = |cell| match verdicts[cell] {
        Verdict::Number(number) => Tile::Number(number),
        Verdict::Flag => Tile::Covered(Mark::Flag),
        _ => Tile::Covered(Mark::None),
    };
    let mut sketch = Sketch {
        position: Position::of_tiles(*board, tile),
        knows_total: false,
        doubtful: [all(Verdict::Doubtful), all(Verdict::Mine)].concat(),
        cuts: cuts::find(picture, find),
    };
    legality::settle(&mut sketch, find)?;
    sketch.doubtful.sort();
    let open = board.area() - sketch.position.view().covered_count();
    let doubtful = sketch.doubtful.len();
    if doubtful > 1 && 100 * doubtful > MAX_DOUBTFUL_PERCENT * (open + doubtful) {
        return Err(PictureError::Unclear);
    }
    let has_signs = all(Verdict::Covered)
        .into_iter()
        .any(|cell| !matches!(sights[cell].glyph, Glyph::Blank | Glyph::Question));
    Ok(total::added(&sketch, counter::read(picture, *lattice, block), has_signs))
}
