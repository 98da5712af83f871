//! The sizes that a picture's tiles may have: the distances at which its edges repeat.

use std::ops::Range;

use super::edges::{self, Edges};

/// In pixels: from barely legible to a few tiles on a phone's whole screen.
const PITCHES: Range<f32> = 10.0..260.0;
/// From one pitch that is tried to the next.
const STEP: f32 = 1.005;
/// The breadth and the weight of the strips within which edges are compared. In narrow ones a small
/// board stands out from a large picture, and in broad ones a grid that has few seams.
const STRIPS: [(f32, f32); 2] = [(32.0, 1.0), (400.0, 40.0)];
/// A pitch must show at so many of its multiples.
const REPEATS: usize = 3;
/// The likeliest pitch may be that of a table or a text, so several are tried.
const CANDIDATES: usize = 5;
/// Pitches that differ by a smaller share are the same one.
const SAME_PITCH: f32 = 0.04;
/// A tile's width over its height.
const ASPECTS: Range<f32> = 0.65..1.55;

/// For each distance in pixels, how well the edges agree with those so far on.
struct Echo(Vec<f32>);

impl Echo {
    fn of(edges: &Edges) -> Self {
        let mut sums = vec![0.0; REPEATS * PITCHES.end as usize + 2];
        for (breadth, weight) in STRIPS {
            for strip in 0..(edges.breadth() / breadth).ceil() as usize {
                let start = strip as f32 * breadth;
                let peaks = edges::peaks(&edges.profile(&(start..start + breadth), 0.0));
                for (at, &peak) in peaks.iter().enumerate().filter(|&(_, &peak)| peak != 0.0) {
                    for (sum, later) in sums.iter_mut().zip(&peaks[at..]) {
                        *sum += weight * peak * later;
                    }
                }
            }
        }
        Self(sums)
    }

    fn at(&self, distance: f32) -> f32 {
        let before = distance as usize;
        self.0[before] + distance.fract() * (self.0[before + 1] - self.0[before])
    }

    /// An echo halfway counts against a pitch, for it may be two tiles.
    fn worth(&self, pitch: f32) -> f32 {
        let mut worth = 0.0;
        for repeat in 1..=REPEATS {
            let distance = pitch * repeat as f32;
            let halfway = self.at(distance - pitch / 2.0).max(0.0);
            worth += (self.at(distance) - halfway / 2.0).max(0.0).sqrt() / repeat as f32;
        }
        worth
    }
}

fn is_same(pitch: f32, other: f32) -> bool {
    (pitch / other - 1.0).abs() < SAME_PITCH
}

/// The best few pitches, the best first.
fn best(worth: impl Fn(f32) -> f32) -> Vec<f32> {
    let mut tried = Vec::new();
    let mut pitch = PITCHES.start;
    while PITCHES.contains(&pitch) {
        tried.push((worth(pitch), pitch));
        pitch *= STEP;
    }
    let is_peak = |three: &&[(f32, f32)]| three[1].0 >= three[0].0.max(three[2].0);
    let mut peaks: Vec<(f32, f32)> =
        tried.windows(3).filter(is_peak).map(|three| three[1]).collect();
    peaks.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut best: Vec<f32> = Vec::new();
    for (worth, pitch) in peaks {
        let is_known = |&better: &f32| is_same(pitch, better);
        if worth > 0.0 && best.len() < CANDIDATES && !best.iter().any(is_known) {
            best.push(pitch);
        }
    }
    best
}

/// Widths and heights, the likeliest first.
pub(super) fn candidates(edges: &[Edges; 2]) -> Vec<[f32; 2]> {
    let [across, down] = edges.each_ref().map(Echo::of);
    let squares = best(|pitch| across.worth(pitch) * down.worth(pitch));
    let mut candidates: Vec<[f32; 2]> = squares.into_iter().map(|pitch| [pitch; 2]).collect();
    // Where only every other seam shows well, the best echo is that of two tiles.
    let half = candidates.first().map(|pitches| pitches.map(|pitch| pitch / 2.0));
    let is_new = |[half, _]: &[f32; 2]| !candidates.iter().any(|[known, _]| is_same(*known, *half));
    let half = half.filter(|half| PITCHES.contains(&half[0]) && is_new(half));
    let heights = best(|pitch| down.worth(pitch));
    for width in best(|pitch| across.worth(pitch)).into_iter().take(2) {
        let height = heights.iter().find(|&height| ASPECTS.contains(&(width / height)));
        if let Some(&height) =
            height.filter(|&height| (width / height - 1.0).abs() > SAME_PITCH / 2.0)
        {
            candidates.push([width, height]);
        }
    }
    let worth = |&[width, height]: &[f32; 2]| across.worth(width) * down.worth(height);
    candidates.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    candidates.extend(half);
    candidates
}
