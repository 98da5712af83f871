//! Where a board ends, and whether a frame ends it there.

use super::grid::Lattice;
use super::pixels::{Picture, brightness, median};
use super::tiles::{Reader, Relief};
use crate::mines::Board;

/// So much of a tile may lie outside the picture.
const MISSING: f32 = 0.09;
const LEAST_SIDE: usize = 2;

/// The tile that is `index` along an axis, and `other` along the other.
fn tile(axis: usize, index: i32, other: i32) -> [i32; 2] {
    if axis == 0 { [index, other] } else { [other, index] }
}

/// The board that a rough lattice lies on, if it is one.
pub(super) fn board_on(picture: &Picture, rough: Lattice) -> Option<Reader<'_>> {
    let mut reader = Reader::new(picture, rough.refined(picture, |_, _| 0.5))?;
    for _ in 0..3 {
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
    Reader::new(picture, reader.lattice).filter(|_| {
        tiles > 0.75 * rows.len() as f32 && reader.lattice.area() > LEAST_SIDE * LEAST_SIDE
    })
}

/// Of the tiles at `index` along an axis.
fn share(reader: &Reader, axis: usize, index: i32, counts: impl Fn(Relief) -> bool) -> f32 {
    let others = (0..reader.lattice.0[1 - axis].count as i32)
        .step_by(1 + reader.lattice.0[1 - axis].count / 16);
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
    median((0..reader.lattice.0[1 - axis].count as i32).map(colour).collect()) < 26.0
}

/// Drops the lines at one end that are no tiles, or adds those beyond it that are.
fn move_edge(reader: &mut Reader, axis: usize, is_start: bool) -> Option<()> {
    let length = reader.picture.size()[axis] as f32;
    let is_board = |reader: &Reader, index: i32| {
        let comb = reader.lattice.0[axis];
        let is_inside = comb.at(index as f32 + MISSING) >= 0.0
            && comb.at(index as f32 + 1.0 - MISSING) <= length;
        is_inside
            && [0.7, 2.0, 15.3]
                .into_iter()
                .all(|offset| is_grey(reader, axis, 16.0 * index as f32 + offset))
            && share(reader, axis, index, |it| it != Relief::Neither) > 0.55
    };
    loop {
        let count = reader.lattice.0[axis].count;
        let (last, next) = if is_start { (0, -1) } else { (count as i32 - 1, count as i32) };
        let growth = match is_board(reader, last) {
            false => -1,
            true if is_board(reader, next) => 1,
            true => return Some(()),
        };
        let comb = &mut reader.lattice.0[axis];
        comb.count = count
            .checked_add_signed(growth)
            .filter(|it| (LEAST_SIDE..=Board::MAX_SIDE).contains(it))?;
        comb.start -= if is_start { growth as f32 * comb.pitch } else { 0.0 };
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
    let (comb, face) = (reader.lattice.0[axis], brightness(reader.face));
    let offset = |beyond: f32| if is_start { -beyond } else { 16.0 * comb.count as f32 + beyond };
    let is_in_sight = |beyond: f32| {
        (0.0..=reader.picture.size()[axis] as f32).contains(&comb.at(offset(beyond) / 16.0))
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
        [-1.0, 0.5, 1.0].into_iter().all(|at| {
            (along(beyond, at + 16.0 * f32::from(u8::from(at < 0.0))) - along(beyond, 8.0)).abs()
                < 0.08 * face
        })
    };
    let has_bevel = [0.6, 1.2, 2.0].into_iter().any(|beyond| {
        if is_start { along(beyond, 8.0) < 0.88 * face } else { along(beyond, 8.0) > 1.06 * face }
    });
    let has_grey = !is_in_sight(6.0)
        || [3.0, 4.0, 5.0, 6.0].into_iter().any(|beyond| {
            (along(beyond, 8.0) / face - 1.0).abs() < 0.17 && is_grey(reader, axis, offset(beyond))
        });
    is_in_sight(2.2)
        && has_bevel
        && has_grey
        && [2.2, 4.5].into_iter().filter(|&it| is_in_sight(it)).all(is_even)
}
