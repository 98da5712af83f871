//! A small convolutional network, which tells from a tile's ink what glyph it is.
//!
//! `tests/train` teaches it on skins that are made up at random, so it knows no real one by heart.

use super::glyph::Glyph;
use super::patch::{INK_CHANNELS, SIDE};

/// Weights are stored as little-endian `i16`, in so many parts of 1.
pub(super) const WEIGHT_PARTS: f32 = 8192.0;

/// Channels are summed in groups of so many, which fit into a processor's registers.
pub(super) const LANES: usize = 16;

/// A window slides over a square of values, and makes new channels of what it sees at each place.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub(super) side: usize,
    pub(super) window: usize,
    pub(super) stride: usize,
    pub(super) channels_in: usize,
    pub(super) channels_out: usize,
}

pub(super) const LAYERS: [Layer; 5] = [
    Layer { side: SIDE, window: 4, stride: 2, channels_in: INK_CHANNELS, channels_out: 16 },
    Layer { side: 11, window: 3, stride: 1, channels_in: 16, channels_out: 32 },
    Layer { side: 9, window: 3, stride: 2, channels_in: 32, channels_out: 32 },
    Layer { side: 4, window: 4, stride: 1, channels_in: 32, channels_out: 96 },
    Layer { side: 1, window: 1, stride: 1, channels_in: 96, channels_out: LANES },
];

impl Layer {
    /// A row of `channels_out` for each value in the window, and a last one of biases.
    pub(super) fn weight_count(self) -> usize {
        (self.window * self.window * self.channels_in + 1) * self.channels_out
    }

    pub(super) fn places(self) -> usize {
        self.side_out() * self.side_out()
    }

    fn side_out(self) -> usize {
        (self.side - self.window) / self.stride + 1
    }

    /// Where each row of the window lies in the input.
    pub(super) fn rows_at(self, place: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
        let left = place % self.side_out() * self.stride;
        let top = place / self.side_out() * self.stride;
        (top..top + self.window).map(move |y| {
            let start = (y * self.side + left) * self.channels_in;
            start..start + self.window * self.channels_in
        })
    }

    /// Lists the values in the window that are not 0, each with its row of the weights.
    fn look(self, input: &[f32], place: usize, seen: &mut Vec<(usize, f32)>) {
        let biases = self.window * self.window * self.channels_in;
        seen.resize(biases + 1, (0, 0.0));
        let (mut row, mut count) = (0, 0);
        for values in self.rows_at(place) {
            for &value in &input[values] {
                // Overwriting a 0 is quicker than a branch that cannot be foreseen.
                seen[count] = (row, value);
                count += usize::from(value != 0.0);
                row += 1;
            }
        }
        seen[count] = (biases, 1.0);
        seen.truncate(count + 1);
    }

    fn apply(self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        let groups = self.channels_out / LANES;
        let weights: &[[f32; LANES]] = weights.as_chunks().0;
        let mut output = Vec::with_capacity(self.places() * self.channels_out);
        let mut seen = Vec::new();
        for place in 0..self.places() {
            self.look(input, place, &mut seen);
            for group in 0..groups {
                let mut sums = [0.0; LANES];
                for &(row, value) in &seen {
                    let row = &weights[row * groups + group];
                    for lane in 0..LANES {
                        sums[lane] += value * row[lane];
                    }
                }
                output.extend(sums);
            }
        }
        output
    }
}

/// The weights of each layer.
pub(super) struct Network(pub(super) Vec<Vec<f32>>);

impl Network {
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| f32::from(i16::from_le_bytes(pair)) / WEIGHT_PARTS);
        Self(LAYERS.map(|layer| weights.by_ref().take(layer.weight_count()).collect()).into())
    }

    /// What goes into each layer, and last the chance of each of [`Glyph::ALL`].
    pub(super) fn stages(&self, ink: Vec<f32>) -> Vec<Vec<f32>> {
        let mut stages = vec![ink];
        for (index, layer) in LAYERS.into_iter().enumerate() {
            let mut values = layer.apply(&self.0[index], &stages[index]);
            if index + 1 < LAYERS.len() {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            } else {
                values = as_chances(&values[..Glyph::ALL.len()]);
            }
            stages.push(values);
        }
        stages
    }
}

fn as_chances(scores: &[f32]) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let all: f32 = scores.iter().map(|score| (score - best).exp()).sum();
    scores.iter().map(|score| (score - best).exp() / all).collect()
}
