//! Where colour changes along one axis of a picture. Every skin has edges where its tiles meet.

use std::ops::Range;

use super::pixels::Picture;

/// So many lines of pixels are summed before edges are sought. Noise cancels, and lines do not.
pub(super) const BAND: usize = 4;
/// A greater step counts no more, so that digits do not drown a faint grid.
const STRONGEST_STEP: u16 = 48;
/// So far to either side, a profile's level counts as its background.
const BACKGROUND_REACH: usize = 10;

/// For each band across the axis, the strength of the edge before each pixel along it.
pub(super) struct Edges(Vec<Vec<u8>>);

/// Sums of a band's pixels, along the axis.
type Sums = Vec<[u16; 3]>;

fn add(sum: &mut [u16; 3], pixel: [u8; 3]) {
    for channel in 0..3 {
        sum[channel] += u16::from(pixel[channel]);
    }
}

/// Two pixels are held against the two before them, which is blind to the stripes of dithering.
fn strengths(sums: &Sums) -> Vec<u8> {
    let mut strengths = vec![0; sums.len()];
    for (strength, four) in strengths[2..].iter_mut().zip(sums.windows(4)) {
        let step = |at: usize| (four[0][at] + four[1][at]).abs_diff(four[2][at] + four[3][at]);
        let step = step(0).max(step(1)).max(step(2)).min(2 * BAND as u16 * STRONGEST_STEP);
        *strength = (6.0 * f32::from(step).sqrt()) as u8;
    }
    strengths
}

impl Edges {
    /// Those that are met going right, and going down.
    pub(super) fn of(picture: &Picture) -> [Self; 2] {
        let [width, height] = picture.size();
        let across = (0..height / BAND).map(|band| {
            let mut sums = vec![[0; 3]; width];
            for y in band * BAND..(band + 1) * BAND {
                sums.iter_mut().zip(picture.row(y)).for_each(|(sum, &pixel)| add(sum, pixel));
            }
            strengths(&sums)
        });
        let down = (0..width / BAND).map(|band| {
            let mut sums = vec![[0; 3]; height];
            for (y, sum) in sums.iter_mut().enumerate() {
                picture.row(y)[band * BAND..][..BAND].iter().for_each(|&pixel| add(sum, pixel));
            }
            strengths(&sums)
        });
        [Self(across.collect()), Self(down.collect())]
    }

    /// The pixels across the axis.
    pub(super) fn breadth(&self) -> f32 {
        (self.0.len() * BAND) as f32
    }

    fn bands(&self, pixels: &Range<f32>) -> &[Vec<u8>] {
        let band = |pixel: f32| ((pixel / BAND as f32).round() as usize).min(self.0.len());
        &self.0[band(pixels.start)..band(pixels.end)]
    }

    /// The mean strength at each pixel along the axis, over some pixels across it. Only edges count
    /// that are `length` pixels long.
    pub(super) fn profile(&self, pixels: &Range<f32>, length: f32) -> Vec<f32> {
        let mut sums = vec![0.0; self.0[0].len()];
        let runs = self.bands(pixels).windows(((length / BAND as f32).round() as usize).max(1));
        let share = 1.0 / runs.len().max(1) as f32;
        for run in runs {
            let mut weakest = run[0].clone();
            for band in &run[1..] {
                weakest.iter_mut().zip(band).for_each(|(least, &edge)| *least = edge.min(*least));
            }
            sums.iter_mut().zip(weakest).for_each(|(sum, edge)| *sum += share * f32::from(edge));
        }
        sums
    }
}

/// A profile less its background.
pub(super) fn peaks(profile: &[f32]) -> Vec<f32> {
    let mut running = vec![0.0];
    for (at, strength) in profile.iter().enumerate() {
        running.push(running[at] + strength);
    }
    let mut peaks = profile.to_vec();
    for (at, peak) in peaks.iter_mut().enumerate() {
        let from = at.saturating_sub(BACKGROUND_REACH);
        let to = (at + BACKGROUND_REACH + 1).min(profile.len());
        *peak -= (running[to] - running[from]) / (to - from) as f32;
    }
    peaks
}
