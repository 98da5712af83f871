//! Whether the board may go on beyond an edge, by what the picture shows there.

use std::ops::Range;

use super::lattice::{Block, Side, Spot};
use super::look::Look;
use super::pixels::Picture;
use super::search::Find;

/// Distances beyond the board, in tiles. Here a further tile would show its seams,
const NEAR: Range<f32> = 0.1..0.22;
/// and these hold the bevel of a frame and what lies around it.
const FRAME: [Range<f32>; 2] = [0.04..0.14, 0.3..0.45];
/// With less of the picture beyond an edge, there is no telling what follows.
const LEAST_ROOM: f32 = 0.12;
/// By so much, the parts of a frame differ in colour.
const LEAST_FRAME_CONTRAST: f32 = 12.0;
/// A frame is even along its length. The seams of further tiles stand out by so much.
const LEAST_UNEVENNESS: f32 = 14.0;
/// By so much, a scroll bar differs from its track.
const LEAST_SCROLL_BAR_CONTRAST: f32 = 80.0;

/// Left, top, right and bottom.
pub(super) fn find(picture: &Picture, find: &Find) -> [bool; 4] {
    let frames = Side::ALL.map(|side| has_frame(picture, find, side));
    // A frame goes all the way round, unless the picture was cropped and put on a margin.
    let is_framed = frames.iter().filter(|&&it| it).count() >= 2;
    let is_lopsided = |axis: usize| {
        let [start, end] = [axis, axis + 2].map(|index| surround(picture, find, Side::ALL[index]));
        frames[axis] && frames[axis + 2] && !start.has_ground_of(&end)
    };
    let scrolls = |axis| has_scroll_bar(picture, find, Side { axis: 1 - axis, is_start: false });
    std::array::from_fn(|index| {
        let side = Side::ALL[index];
        room(picture, find, side) < LEAST_ROOM
            || goes_on(picture, find, side)
            || is_framed && (!frames[index] || is_lopsided(side.axis) || scrolls(side.axis))
    })
}

/// How much of the picture lies beyond a side, in tiles.
fn room(picture: &Picture, find: &Find, side: Side) -> f32 {
    let pixels = &find.block.area(find.lattice)[side.axis];
    let length = picture.size()[side.axis] as f32;
    let room = if side.is_start { pixels.start } else { length - pixels.end };
    room / find.lattice[side.axis].pitch
}

/// The look of a slice at some distances beyond a side of a tile.
fn slice(picture: &Picture, find: &Find, spot: Spot, side: Side, beyond: &Range<f32>) -> Look {
    let mut area = Block::of(spot).area(find.lattice);
    let pitch = find.lattice[side.axis].pitch;
    let Range { start, end } = area[side.axis];
    area[side.axis] = if side.is_start {
        start - beyond.end * pitch..start - beyond.start * pitch
    } else {
        end + beyond.start * pitch..end + beyond.end * pitch
    };
    Look::of(&picture.patch(&area))
}

/// What lies around the frame, halfway along a side.
fn surround(picture: &Picture, find: &Find, side: Side) -> Look {
    let edge: Vec<Spot> = find.block.edge(side).spots().collect();
    slice(picture, find, edge[edge.len() / 2], side, &FRAME[1])
}

/// Whether most of what lies just beyond a side looks like the start of more tiles.
fn goes_on(picture: &Picture, find: &Find, side: Side) -> bool {
    let edge: Vec<Spot> = find.block.edge(side).spots().collect();
    let starts: Vec<Look> = edge
        .iter()
        .map(|&spot| slice(picture, find, side.moved(spot, -1, 0), side, &NEAR))
        .collect();
    let along = 1 - side.axis;
    let is_start = |&&spot: &&Spot| {
        let beyond = slice(picture, find, spot, side, &NEAR);
        starts.iter().any(|start| start.matches(&beyond, along))
            || beyond.unevenness(along) > LEAST_UNEVENNESS
    };
    2 * edge.iter().filter(is_start).count() > edge.len()
}

fn has_frame(picture: &Picture, find: &Find, side: Side) -> bool {
    let edge: Vec<Spot> = find.block.edge(side).spots().collect();
    let is_framed = |&&spot: &&Spot| {
        let [bevel, around] = FRAME.map(|beyond| slice(picture, find, spot, side, &beyond));
        around.ground_difference(&bevel) > LEAST_FRAME_CONTRAST
    };
    2 * edge.iter().filter(is_framed).count() > edge.len()
}

/// Whether the frame changes its colour at once, somewhere along a side.
fn has_scroll_bar(picture: &Picture, find: &Find, side: Side) -> bool {
    let edge = find.block.edge(side);
    let frame: Vec<Look> =
        edge.spots().map(|spot| slice(picture, find, spot, side, &FRAME[1])).collect();
    frame.windows(2).any(|pair| pair[0].ground_difference(&pair[1]) > LEAST_SCROLL_BAR_CONTRAST)
}
