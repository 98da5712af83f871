//! Reads one tile: first from its edges whether it is covered, and then what is drawn on it.
//!
//! Places within a tile are in sixteenths, the pixels of the original.

use std::ops::Range;

use super::grid::{Lattice, TILE};
use super::ink::{self, Patch};
use super::pixels::{Picture, Rgb, brightness, median};

/// A bevel's contrast is a third when it is sharp, and an open tile's is below 0.
const SURELY_COVERED: f32 = 0.075;
const SURELY_OPEN: f32 = 0.035;
/// A floor that differs this much from the usual is tinted.
const TINT: f32 = 36.0;
/// On a darker floor, ink cannot be told by what it takes away.
const LEAST_TINTED_FLOOR: f32 = 150.0;
/// A floor with more of every channel is another window's paper.
const WHITE: f32 = 235.0;
/// So far from a tile's edges, its floor is clear of both the grid line and the ink.
const RIM: f32 = 2.4;
/// Where each side of that rim is sampled.
const ALONG_RIM: [f32; 5] = [4.0, 6.0, 8.0, 10.0, 12.0];

/// About so many tiles are enough to find the face's grey.
const SAMPLED_TILES: usize = 300;
/// Places within the bevel, of which some show the face whatever is drawn on it.
const FACE_PLACES: [[f32; 2]; 8] = [
    [2.7, 8.0],
    [13.3, 8.0],
    [8.0, 2.7],
    [8.0, 13.3],
    [4.0, 4.0],
    [12.0, 4.0],
    [12.0, 8.0],
    [8.0, 8.0],
];
/// A darker sample has hit a shadow, which has 128, or ink.
const LEAST_FACE_SAMPLE: f32 = 140.0;
/// One whose channels lie further apart has hit coloured ink.
const MAX_FACE_SPREAD: f32 = 14.0;
/// Greys within one such step count as the same.
const GREY_STEP: f32 = 3.0;
/// The classic face has 192. Its copies and colour profiles move that a little.
const FACE_BRIGHTNESS: Range<f32> = 165.0..218.0;

/// Where a line through a tile is sampled: between the bevels that cross it.
const ALONG_LINE: [f32; 7] = [3.0, 4.7, 6.3, 8.0, 9.7, 11.3, 13.0];
/// Lines within a covered tile's lit edge, which is 2 wide.
const LIT_EDGE: [f32; 2] = [0.7, 1.3];
/// The same in its shadow.
const SHADED_EDGE: [f32; 2] = [14.7, 15.3];
/// Where a lit edge may be brightest, if the lattice is a little off.
const GLINT_LINES: [f32; 3] = [0.7, 1.3, 2.0];
/// A line of a covered tile that lies between a flag and the shadow.
const BARE_FACE: f32 = 12.0;
/// Where an open tile's grid line may be darkest. It is 1 wide.
const GRID_LINE: [f32; 3] = [-0.2, 0.5, 1.0];
/// A sharp grid line has 0.67 of the floor's brightness, and a blurred one more. Black is none.
const GRID_LINE_SHARES: Range<f32> = 0.25..0.93;
/// Lines of an open tile on either side of its ink.
const FLOOR_LINES: [f32; 2] = [2.0, 14.5];
/// Ink or a glare may reach those, so the floor is held within these shares of the face's
/// brightness.
const FLOOR_SHARES: Range<f32> = 0.97..1.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reading {
    Covered,
    Flag,
    Number(u8),
    Mine,
    Unclear,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relief {
    Covered,
    Open,
    Neither,
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) picture: &'a Picture,
    pub(super) lattice: Lattice,
    /// The grey of the tiles.
    pub(super) face: Rgb,
}

impl<'a> Reader<'a> {
    /// `None` unless the tiles are the classic grey.
    pub(super) fn new(picture: &'a Picture, lattice: Lattice) -> Option<Self> {
        let reader = Self { picture, lattice, face: [0.0; 3] };
        let (width, height) = lattice.size();
        let tiles = (0..width * height)
            .step_by(1 + width * height / SAMPLED_TILES)
            .map(|it| [(it % width) as i32, (it / width) as i32]);
        let mut greys: Vec<Rgb> =
            tiles.flat_map(|tile| FACE_PLACES.map(|place| reader.at(tile, place))).collect();
        greys.retain(|it| {
            brightness(*it) > LEAST_FACE_SAMPLE
                && (it[0] - it[1]).abs().max((it[1] - it[2]).abs()) < MAX_FACE_SPREAD
        });
        // The face is the commonest grey.
        greys.sort_by(|one, other| one[1].total_cmp(&other[1]));
        let face = *greys
            .chunk_by(|one, next| (one[1] / GREY_STEP) as u8 == (next[1] / GREY_STEP) as u8)
            .max_by_key(|alike| alike.len())
            .map(|alike| &alike[alike.len() / 2])?;
        FACE_BRIGHTNESS.contains(&brightness(face)).then_some(Self { face, ..reader })
    }

    pub(super) fn at(&self, tile: [i32; 2], place: [f32; 2]) -> Rgb {
        self.picture
            .at([0, 1].map(|axis| self.lattice.0[axis].at(tile[axis] as f32 + place[axis] / TILE)))
    }

    /// The brightness of a line through a tile, at `offset` along an axis.
    pub(super) fn line(&self, tile: [i32; 2], axis: usize, offset: f32) -> f32 {
        let place = |along| if axis == 0 { [offset, along] } else { [along, offset] };
        median(ALONG_LINE.map(|along| brightness(self.at(tile, place(along)))).to_vec())
    }

    /// The contrast between a tile's first and last edge along an axis, from -1 to 1.
    fn bevel(&self, tile: [i32; 2], axis: usize) -> f32 {
        let band = |offsets: [f32; 2]| {
            offsets.map(|offset| self.line(tile, axis, offset)).iter().sum::<f32>()
        };
        let lit = band(LIT_EDGE);
        let shaded = band(SHADED_EDGE);
        (lit - shaded) / (lit + shaded + 1.0)
    }

    pub(super) fn relief(&self, tile: [i32; 2]) -> Relief {
        let bevels = [0, 1].map(|axis| self.bevel(tile, axis));
        let has_grid_line = |axis: usize| {
            let is_cropped = self.lattice.0[axis].at(tile[axis] as f32) < 0.0;
            let floor = self
                .line(tile, axis, FLOOR_LINES[0])
                .max(self.line(tile, axis, FLOOR_LINES[1]))
                .max(FLOOR_SHARES.start * brightness(self.face))
                .min(FLOOR_SHARES.end * brightness(self.face));
            is_cropped
                || GRID_LINE.into_iter().any(|offset| {
                    GRID_LINE_SHARES.contains(&(self.line(tile, axis, offset) / floor))
                })
        };
        match (bevels[0] + bevels[1]) / 2.0 {
            SURELY_COVERED.. if bevels[0].min(bevels[1]) > SURELY_OPEN => Relief::Covered,
            ..SURELY_OPEN
                if bevels[0].max(bevels[1]) < SURELY_COVERED
                    && has_grid_line(0)
                    && has_grid_line(1) =>
            {
                Relief::Open
            }
            _ => Relief::Neither,
        }
    }

    /// How much lighter than its face a tile's left edge is. Other skins have gaps, but no lit
    /// edge.
    pub(super) fn glint(&self, tile: [i32; 2]) -> f32 {
        GLINT_LINES.map(|offset| self.line(tile, 0, offset)).into_iter().fold(0.0, f32::max)
            / self.line(tile, 0, BARE_FACE).max(1.0)
    }

    pub(super) fn read(&self, x: i32, y: i32) -> Reading {
        let patch = Patch::new(|place| self.at([x, y], place));
        match self.relief([x, y]) {
            Relief::Covered if ink::is_flag(&patch) => Reading::Flag,
            Relief::Covered => Reading::Covered,
            Relief::Neither => Reading::Unclear,
            Relief::Open => match ink::read(&patch, self.face) {
                ink::Ink::Unclear => self
                    .own_floor([x, y])
                    .map_or(Reading::Unclear, |floor| ink::read(&patch, floor).into()),
                ink => ink.into(),
            },
        }
    }

    /// Of a tile that is lightly tinted. One that is plain in another colour may be anything.
    fn own_floor(&self, tile: [i32; 2]) -> Option<Rgb> {
        let rim = ALONG_RIM.into_iter().flat_map(|along| {
            [[RIM, along], [TILE - RIM, along], [along, RIM], [along, TILE - RIM]]
        });
        let colours: Vec<Rgb> = rim.map(|place| self.at(tile, place)).collect();
        let floor = [0, 1, 2].map(|channel| median(colours.iter().map(|it| it[channel]).collect()));
        let is_tinted = (0..3).any(|channel| (floor[channel] - self.face[channel]).abs() > TINT);
        (is_tinted && brightness(floor) > LEAST_TINTED_FLOOR && floor.iter().any(|&it| it < WHITE))
            .then_some(floor)
    }
}

impl From<ink::Ink> for Reading {
    fn from(ink: ink::Ink) -> Self {
        match ink {
            ink::Ink::Number(number) => Self::Number(number),
            ink::Ink::Mine => Self::Mine,
            ink::Ink::Unclear => Self::Unclear,
        }
    }
}
