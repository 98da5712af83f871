//! Where a board ends, and whether a frame ends it there.
//!
//! Places are in the original's pixels, of which a tile has [`TILE`].

use super::grid::{Lattice, TILE};
use super::pixels::{Picture, brightness, median};
use super::tiles::{Reader, Relief};
use crate::mines::Board;

/// So much of a tile may lie outside the picture.
const MAX_CROPPED: f32 = 0.09;
/// In tiles, as for the smallest board that can be played.
const LEAST_SIDE: usize = 2;
/// Until tiles can be read, half of them are taken to be open.
const ASSUMED_OPEN_SHARE: f32 = 0.5;
/// Each fit of the lattice lets more tiles be read, and those improve the next fit.
const FITTING_ROUNDS: usize = 3;
/// About so many tiles of a row or column are enough to judge it.
const SAMPLED_TILES: usize = 16;
/// The share of a row or column that must look like tiles. A pointer or a tip may hide the rest.
const LEAST_TILES_IN_LINE: f32 = 0.55;
/// The same for a whole board, of which less can be hidden.
const LEAST_TILES_IN_BOARD: f32 = 0.75;
/// How far apart the channels of a grey may be, when JPEG has smeared a digit's colour into it.
const MAX_GREY_SPREAD: f32 = 26.0;
/// Lines near a tile's edges, where no ink is.
const GREY_LINES: [f32; 3] = [0.7, 2.0, 15.3];

/// Distances beyond the board's edge that lie in the frame's bevel, which is 3 wide.
const IN_BEVEL: [f32; 3] = [0.6, 1.2, 2.0];
/// Those at which the window's grey follows.
const BEYOND_BEVEL: [f32; 4] = [3.0, 4.0, 5.0, 6.0];
/// One of each kind, along which a frame is even and further tiles would not be.
const EVEN_LINES: [f32; 2] = [2.2, 4.5];
/// Places along a tile where a grid line or a bevel would cross such a line.
const AT_GRID_LINE: [f32; 3] = [15.0, 0.5, 1.0];
/// The place along a tile where neither would.
const MIDDLE: f32 = TILE / 2.0;
/// What noise may make of an even line, as a share of the face's brightness.
const MAX_UNEVENNESS: f32 = 0.08;
/// A shadow has 0.67 of the face's brightness, and blur brings it up to this.
const MAX_SHADOW: f32 = 0.88;
/// A lit edge has 1.33 of it, and blur brings it down to this.
const LEAST_LIGHT: f32 = 1.06;
/// How much of the bevel may be blurred into the window's grey.
const MAX_OFF_FACE: f32 = 0.17;

/// The tile that is `index` along an axis, and `other` along the other.
fn tile(axis: usize, index: i32, other: i32) -> [i32; 2] {
    if axis == 0 { [index, other] } else { [other, index] }
}

/// The board that a rough lattice lies on, if it is one.
pub(super) fn board_on(picture: &Picture, rough: Lattice) -> Option<Reader<'_>> {
    let mut reader = Reader::new(picture, rough.refined(picture, |_, _| ASSUMED_OPEN_SHARE))?;
    for _ in 0..FITTING_ROUNDS {
        reader.lattice = reader.lattice.refined(picture, |axis, line| {
            share(&reader, axis, line as i32, |it| it == Relief::Open)
        });
        for (axis, is_start) in [(1, true), (1, false), (0, true), (0, false)] {
            move_edge(&mut reader, axis, is_start)?;
        }
    }
    let rows = 0..reader.lattice.0[1].count as i32;
    let tiles: f32 =
        rows.clone().map(|row| share(&reader, 1, row, |it| it != Relief::Neither)).sum();
    let is_board = tiles > LEAST_TILES_IN_BOARD * rows.len() as f32
        && reader.lattice.area() > LEAST_SIDE * LEAST_SIDE;
    if !is_board {
        return None;
    }
    Reader::new(picture, reader.lattice)
}

/// The share of the tiles at `index` along an axis whose relief `counts`.
fn share(reader: &Reader, axis: usize, index: i32, counts: impl Fn(Relief) -> bool) -> f32 {
    let others = (0..reader.lattice.0[1 - axis].count as i32)
        .step_by(1 + reader.lattice.0[1 - axis].count / SAMPLED_TILES);
    others.clone().filter(|&other| counts(reader.relief(tile(axis, index, other)))).count() as f32
        / others.count() as f32
}

/// Whether the line at `offset` along an axis is mostly without colour, as a window over the board
/// is not.
fn is_grey(reader: &Reader, axis: usize, offset: f32) -> bool {
    let colour = |other| {
        let [red, green, blue] =
            reader.at(tile(axis, 0, other), if axis == 0 { [offset, 1.0] } else { [1.0, offset] });
        red.max(green).max(blue) - red.min(green).min(blue)
    };
    median((0..reader.lattice.0[1 - axis].count as i32).map(colour).collect()) < MAX_GREY_SPREAD
}

/// Drops the lines at one end that are no tiles, or adds those beyond it that are. `None` if the
/// board becomes too small or too large by that.
fn move_edge(reader: &mut Reader, axis: usize, is_start: bool) -> Option<()> {
    let length = reader.picture.size()[axis] as f32;
    let is_board = |reader: &Reader, index: i32| {
        let ruler = reader.lattice.0[axis];
        let is_inside = ruler.at(index as f32 + MAX_CROPPED) >= 0.0
            && ruler.at(index as f32 + 1.0 - MAX_CROPPED) <= length;
        is_inside
            && GREY_LINES
                .into_iter()
                .all(|offset| is_grey(reader, axis, TILE * index as f32 + offset))
            && share(reader, axis, index, |it| it != Relief::Neither) > LEAST_TILES_IN_LINE
    };
    loop {
        let count = reader.lattice.0[axis].count;
        let (last, next) = if is_start { (0, -1) } else { (count as i32 - 1, count as i32) };
        let growth = match is_board(reader, last) {
            false => -1,
            true if is_board(reader, next) => 1,
            true => return Some(()),
        };
        let ruler = &mut reader.lattice.0[axis];
        ruler.count = count
            .checked_add_signed(growth)
            .filter(|it| (LEAST_SIDE..=Board::MAX_SIDE).contains(it))?;
        ruler.start -= if is_start { growth as f32 * ruler.pitch } else { 0.0 };
        if growth < 0 && is_board(reader, if is_start { 0 } else { last - 1 }) {
            return Some(());
        }
    }
}

/// Left, top, right and bottom: whether no frame is seen there.
pub(super) fn cuts(reader: &Reader) -> [bool; 4] {
    [(0, true), (1, true), (0, false), (1, false)]
        .map(|(axis, is_start)| !has_frame(reader, axis, is_start))
}

/// A frame is shadow at the left and top and light at the right and bottom, no grid line crosses
/// it, and the window's grey follows.
fn has_frame(reader: &Reader, axis: usize, is_start: bool) -> bool {
    let ruler = reader.lattice.0[axis];
    let face = brightness(reader.face);
    let offset = |beyond: f32| if is_start { -beyond } else { TILE * ruler.count as f32 + beyond };
    let is_in_sight = |beyond: f32| {
        (0.0..=reader.picture.size()[axis] as f32).contains(&ruler.at(offset(beyond) / TILE))
    };
    let along = |beyond: f32, at: f32| {
        let place = if axis == 0 { [offset(beyond), at] } else { [at, offset(beyond)] };
        median(
            (0..reader.lattice.0[1 - axis].count as i32)
                .map(|other| brightness(reader.at(tile(axis, 0, other), place)))
                .collect(),
        )
    };
    let is_even = |beyond: f32| {
        AT_GRID_LINE
            .into_iter()
            .all(|at| (along(beyond, at) - along(beyond, MIDDLE)).abs() < MAX_UNEVENNESS * face)
    };
    let has_bevel = IN_BEVEL.into_iter().any(|beyond| {
        if is_start {
            along(beyond, MIDDLE) < MAX_SHADOW * face
        } else {
            along(beyond, MIDDLE) > LEAST_LIGHT * face
        }
    });
    let has_grey = !BEYOND_BEVEL.into_iter().all(is_in_sight)
        || BEYOND_BEVEL.into_iter().any(|beyond| {
            (along(beyond, MIDDLE) / face - 1.0).abs() < MAX_OFF_FACE
                && is_grey(reader, axis, offset(beyond))
        });
    is_in_sight(EVEN_LINES[0])
        && has_bevel
        && has_grey
        && EVEN_LINES.into_iter().filter(|&it| is_in_sight(it)).all(is_even)
}
