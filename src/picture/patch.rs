//! One tile of a picture, at a fixed size whatever its own.

use std::ops::Range;

use image::RgbImage;

/// The samples along each side.
pub(super) const SIDE: usize = 24;
/// For each sample: how far red, green and blue lie from the ground, and the largest of the three.
pub(super) const INK_CHANNELS: usize = 4;

/// The samples at each edge that may belong to a bevel, a gap or the next tile.
const RIM: usize = 3;
/// The depths at which even a fat digit leaves most of the ground bare.
const AROUND_GLYPH: Range<usize> = RIM..6;
/// Fainter ink is not made stronger, so that noise stays noise.
const LEAST_CONTRAST: f32 = 32.0;
/// So many samples may be stronger than the ink: a glint, or a speck.
const SPECKS: usize = 5;

/// Red, green and blue, from 0 to 255.
pub(super) type Rgb = [f32; 3];

/// Row by row.
pub(super) struct Patch(pub(super) Vec<Rgb>);

/// The largest difference in any channel.
pub(super) fn difference(one: Rgb, other: Rgb) -> f32 {
    (one[0] - other[0]).abs().max((one[1] - other[1]).abs()).max((one[2] - other[2]).abs())
}

/// The value that `rank` others are smaller than.
pub(super) fn ranked(mut values: Vec<f32>, rank: usize) -> f32 {
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub(super) fn median(values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    ranked(values, middle)
}

/// The pixels under a sample, each with its share. Beyond an edge, the edge goes on.
fn shares(
    sample: usize,
    start: f32,
    length: f32,
    pixels: u32,
) -> impl Iterator<Item = (usize, f32)> {
    let step = length / SIDE as f32;
    let width = step.max(1.0);
    let from = start + step * (sample as f32 + 0.5) - width / 2.0;
    let to = from + width;
    (from.floor() as i32..to.ceil() as i32).map(move |pixel| {
        let overlap = to.min(pixel as f32 + 1.0) - from.max(pixel as f32);
        (pixel.clamp(0, pixels as i32 - 1) as usize, overlap / width)
    })
}

impl Patch {
    /// Each sample is the mean of the pixels under it, so that no thin line slips through.
    pub(super) fn new(image: &RgbImage, corner: [f32; 2], size: [f32; 2]) -> Self {
        let mut columns = Vec::new();
        for sample in 0..SIDE {
            let shares = shares(sample, corner[0], size[0], image.width());
            columns.extend(shares.map(|(x, share)| (sample, x, share)));
        }
        let left = columns[0].1;
        let right = columns[columns.len() - 1].1;
        let mut line = vec![[0.0; 3]; right + 1 - left];
        let mut samples = vec![[0.0; 3]; SIDE * SIDE];
        for (index, row) in samples.chunks_mut(SIDE).enumerate() {
            line.fill([0.0; 3]);
            for (y, share) in shares(index, corner[1], size[1], image.height()) {
                let levels = &image.as_raw()[3 * (y * image.width() as usize + left)..];
                for (sum, &level) in line.as_flattened_mut().iter_mut().zip(levels) {
                    *sum += share * f32::from(level);
                }
            }
            for &(sample, x, share) in &columns {
                for (sum, level) in row[sample].iter_mut().zip(&line[x - left]) {
                    *sum += share * level;
                }
            }
        }
        Self(samples)
    }

    /// The samples that lie so far from the nearest edge.
    fn at_depths(&self, depths: Range<usize>) -> Vec<Rgb> {
        let depth = |at: usize| at.min(SIDE - 1 - at);
        let mut samples = Vec::with_capacity(SIDE * SIDE);
        for (y, row) in self.0.chunks(SIDE).enumerate() {
            for (x, &sample) in row.iter().enumerate() {
                if depths.contains(&depth(x).min(depth(y))) {
                    samples.push(sample);
                }
            }
        }
        samples
    }

    /// The colour that a glyph stands on.
    pub(super) fn ground(&self) -> Rgb {
        let colours = self.at_depths(AROUND_GLYPH);
        [0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel]).collect()))
    }

    /// What the network sees: pale ink and strong ink, on any ground, come out alike.
    pub(super) fn ink(&self) -> Vec<f32> {
        let ground = self.ground();
        let strengths: Vec<f32> = self
            .at_depths(RIM..SIDE)
            .into_iter()
            .map(|colour| difference(colour, ground))
            .collect();
        let rank = strengths.len() - 1 - SPECKS;
        let contrast = ranked(strengths, rank).max(LEAST_CONTRAST);
        let mut ink = Vec::with_capacity(SIDE * SIDE * INK_CHANNELS);
        for &colour in &self.0 {
            let [red, green, blue] = [0, 1, 2].map(|channel| colour[channel] - ground[channel]);
            for level in [red, green, blue, difference(colour, ground)] {
                ink.push((level / contrast).clamp(-1.5, 1.5));
            }
        }
        ink
    }
}
