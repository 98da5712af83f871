//! The exact pitch of the tiles in an area, and where they meet.
//!
//! The edges are folded, so that all tiles lie upon each other. At the right pitch the fold is
//! sharpest.

use std::ops::Range;

use super::edges::Edges;
use super::lattice::{Area, Lattice, Ruler};

/// The share by which the pitch may be off.
const REACH: f32 = 0.03;
/// From one pitch that is tried to the next, the last line moves by this share of a bin.
const DRIFT: f32 = 0.25;
const MAX_BINS: usize = 32;
/// Edges count that are longer than this share of a tile, as few strokes of a digit are.
const LEAST_LENGTH: f32 = 0.45;
/// The edges of a bevel or a gap lie within this share of a tile to either side of the seam.
const SEAM_REACH: f32 = 0.2;

pub(super) fn lattice(edges: &[Edges; 2], area: &Area, pitches: [f32; 2]) -> Lattice {
    [0, 1].map(|axis| {
        let profile = edges[axis].profile(&area[1 - axis], LEAST_LENGTH * pitches[1 - axis]);
        let margin = SEAM_REACH * pitches[axis];
        let pixel = |at: f32| (at as usize).min(profile.len());
        let pixels = pixel(area[axis].start - margin)..pixel(area[axis].end + margin);
        ruler(&profile, pixels, pitches[axis])
    })
}

fn ruler(profile: &[f32], pixels: Range<usize>, rough: f32) -> Ruler {
    let bins = (rough as usize).min(MAX_BINS);
    let tiles = (pixels.len() as f32 / rough).max(1.0);
    let step = DRIFT * rough / bins as f32 / tiles;
    let steps = (REACH * rough / step) as i32;
    let mut best = (f32::MIN, rough);
    for pitch in (-steps..=steps).map(|count| rough + step * count as f32) {
        let sharpness =
            folded(&profile[pixels.clone()], pitch, bins).iter().map(|it| it * it).sum();
        if sharpness > best.0 {
            best = (sharpness, pitch);
        }
    }
    let pitch = best.1;
    let seam = seam(&folded(&profile[pixels.clone()], pitch, bins));
    Ruler { start: pixels.start as f32 + seam * pitch, pitch }
}

/// The sums of the strengths at each place within a tile. Each is spread over four bins, so that
/// it hardly matters where between two it falls.
fn folded(profile: &[f32], pitch: f32, bins: usize) -> Vec<f32> {
    let mean = profile.iter().sum::<f32>() / profile.len().max(1) as f32;
    let mut sums = vec![0.0; bins];
    for (pixel, strength) in profile.iter().enumerate() {
        let at = pixel as f32 / pitch * bins as f32;
        sums[at as usize % bins] += (strength - mean) * (1.0 - at.fract());
        sums[(at as usize + 1) % bins] += (strength - mean) * at.fract();
    }
    (0..bins)
        .map(|at| sums[(at + bins - 1) % bins] + 2.0 * sums[at] + sums[(at + 1) % bins])
        .collect()
}

/// The middle of the strongest edges, as a share of the tile.
fn seam(fold: &[f32]) -> f32 {
    let bins = fold.len() as i32;
    let least = fold.iter().copied().fold(f32::MAX, f32::min);
    let reach = (SEAM_REACH * bins as f32).round() as i32;
    let mut best = (0.0, 0.0);
    for middle in 0..bins {
        let (mut sum, mut moment) = (0.0, 0.0);
        for bin in middle - reach..=middle + reach {
            let strength = fold[bin.rem_euclid(bins) as usize] - least;
            sum += strength;
            moment += strength * bin as f32;
        }
        if sum > best.0 {
            best = (sum, moment / sum);
        }
    }
    best.1 / bins as f32
}
