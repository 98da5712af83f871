//! What a tile looks like apart from its glyph: its ground, and the bevels and lines around it.

use super::patch::{Patch, Rgb, SIDE, difference};
use super::pixels::brightness;

/// A side is taken in two stripes, each of so many samples.
const STRIPE: usize = 2;
/// So many samples at each end of a stripe belong to the next side.
const CORNER: usize = 4;
/// The grounds of tiles of one kind differ by less, on a chequered board or in a gradient too.
const SAME_GROUND: f32 = 26.0;
/// Their sides differ by less than this share of how much both stand out from the ground.
const SAME_RELIEF: f32 = 0.5;
/// What noise makes of a side that is flat.
const FLAT: f32 = 5.0;
/// A raised tile's lit sides are so much brighter than its ground, and its shaded ones darker.
const LEAST_BEVEL: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    ground: Rgb,
    /// Left, top, right and bottom: how far the outer and the inner stripe lie from the ground.
    sides: [[Rgb; 2]; 4],
}

impl Look {
    pub(super) fn of(patch: &Patch) -> Self {
        let ground = patch.ground();
        let stripe = |side: usize, stripe: usize| {
            let mut offset = [0.0; 3];
            for depth in stripe * STRIPE..(stripe + 1) * STRIPE {
                let line = if side < 2 { depth } else { SIDE - 1 - depth };
                for along in CORNER..SIDE - CORNER {
                    let at = if side.is_multiple_of(2) {
                        along * SIDE + line
                    } else {
                        line * SIDE + along
                    };
                    for channel in 0..3 {
                        offset[channel] += patch.0[at][channel] - ground[channel];
                    }
                }
            }
            offset.map(|sum| sum / (STRIPE * (SIDE - 2 * CORNER)) as f32)
        };
        Self { ground, sides: [0, 1, 2, 3].map(|side| [stripe(side, 0), stripe(side, 1)]) }
    }

    pub(super) fn ground_difference(&self, other: &Self) -> f32 {
        difference(self.ground, other.ground)
    }

    pub(super) fn has_ground_of(&self, other: &Self) -> bool {
        self.ground_difference(other) < SAME_GROUND
    }

    fn side_difference(&self, other: &Self, side: usize) -> f32 {
        let [own, others] = [self.sides[side], other.sides[side]];
        (difference(own[0], others[0]) + difference(own[1], others[1])) / 2.0
    }

    fn relief(&self, side: usize) -> f32 {
        self.sides[side].iter().map(|&offset| difference(offset, [0.0; 3])).sum::<f32>() / 2.0
    }

    /// How plainly this tile is parted from the next along an axis, by a line or a bevel.
    pub(super) fn line_before(&self, next: &Self, axis: usize) -> f32 {
        let rim = |look: &Self, side: usize| difference(look.sides[side][0], [0.0; 3]);
        rim(self, axis + 2).max(rim(next, axis))
    }

    /// How much its colour changes just before either end of an axis.
    pub(super) fn unevenness(&self, axis: usize) -> f32 {
        let step = |side: usize| difference(self.sides[side][0], self.sides[side][1]);
        step(axis).max(step(axis + 2))
    }

    /// In levels of colour. The side that differs most is left out: a neighbour may shade it.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let sides = [0, 1, 2, 3].map(|side| self.side_difference(other, side));
        let worst = sides.into_iter().fold(0.0, f32::max);
        self.ground_difference(other) + (sides.iter().sum::<f32>() - worst) / 2.0
    }

    /// Whether both have one ground, and the same seams at their two ends along an axis.
    pub(super) fn matches(&self, other: &Self, axis: usize) -> bool {
        let (mut apart, mut relief) = (0.0, 0.0);
        for side in [axis, axis + 2] {
            apart += self.side_difference(other, side);
            relief += self.relief(side) + other.relief(side);
        }
        self.has_ground_of(other) && apart < SAME_RELIEF * relief + FLAT
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.matches(other, 0) && self.matches(other, 1)
    }

    /// Lit from the top left, as a button is.
    pub(super) fn is_raised(&self) -> bool {
        let light = |side: usize| brightness(self.sides[side][0]);
        light(0).min(light(1)) > LEAST_BEVEL && light(2).max(light(3)) < -LEAST_BEVEL
    }
}
