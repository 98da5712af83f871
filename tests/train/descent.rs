//! Back-propagation, and steps downhill by Adam's rule.

use crate::examples::Example;
use crate::glyph::Glyph;
use crate::network::{LANES, LAYERS, Layer, Network};
use crate::skins::luck::Luck;

/// How much of the running mean of the slopes, and of their squares, each step keeps.
const MEMORY: [f32; 2] = [0.9, 0.99];
/// Keeps the weights small enough to be stored.
const DECAY: f32 = 0.03;

/// A number for each weight of each layer.
type PerWeight = Vec<Vec<f32>>;

fn zeros() -> PerWeight {
    LAYERS.map(|layer| vec![0.0; layer.weight_count()]).into()
}

pub(crate) fn untrained(luck: &mut Luck) -> Network {
    let mut weights = zeros();
    for (layer, weights) in LAYERS.into_iter().zip(&mut weights) {
        let reach = (4.0 * layer.channels_out as f32 / layer.weight_count() as f32).sqrt();
        weights.fill_with(|| luck.between(-reach, reach));
    }
    Network(weights)
}

/// Sums over some examples.
pub(crate) struct Lesson {
    slopes: PerWeight,
    pub(crate) examples: usize,
    pub(crate) loss: f32,
    pub(crate) mistakes: usize,
}

impl Lesson {
    pub(crate) fn new() -> Self {
        Self { slopes: zeros(), examples: 0, loss: 0.0, mistakes: 0 }
    }

    pub(crate) fn learn(&mut self, network: &Network, example: &Example) {
        let stages = network.stages(example.patch.ink());
        let truth = Glyph::ALL.iter().position(|&glyph| glyph == example.glyph).unwrap();
        let mut blame = stages[LAYERS.len()].clone();
        self.examples += 1;
        self.loss -= blame[truth].max(f32::MIN_POSITIVE).ln();
        self.mistakes += usize::from(blame.iter().any(|&chance| chance > blame[truth]));
        // An example that is known for sure would change next to nothing.
        if blame[truth] > 0.998 {
            return;
        }
        blame[truth] -= 1.0;
        blame.resize(LANES, 0.0);
        for (index, layer) in LAYERS.into_iter().enumerate().rev() {
            blame = pass_back(
                layer,
                &network.0[index],
                &stages[index],
                &blame,
                &mut self.slopes[index],
            );
        }
    }

    pub(crate) fn joined(mut self, other: Self) -> Self {
        for (sum, slope) in self.slopes.iter_mut().flatten().zip(other.slopes.iter().flatten()) {
            *sum += slope;
        }
        self.examples += other.examples;
        self.loss += other.loss;
        self.mistakes += other.mistakes;
        self
    }
}

/// Adds to the slopes of a layer's weights, and returns the blame on its input.
fn pass_back(
    layer: Layer,
    weights: &[f32],
    input: &[f32],
    blame: &[f32],
    slopes: &mut [f32],
) -> Vec<f32> {
    let channels = layer.channels_out;
    let mut input_blame = vec![0.0; input.len()];
    let biases = slopes.len() - channels;
    for (place, blame) in blame.chunks_exact(channels).enumerate() {
        for (row, at) in layer.rows_at(place).flatten().enumerate() {
            // What was cut off at 0 has no slope.
            if input[at] == 0.0 {
                continue;
            }
            let row = row * channels..(row + 1) * channels;
            add_times(&mut slopes[row.clone()], blame, input[at]);
            input_blame[at] += dot(&weights[row], blame);
        }
        add_times(&mut slopes[biases..], blame, 1.0);
    }
    input_blame
}

fn add_times(sums: &mut [f32], values: &[f32], factor: f32) {
    for (sums, values) in
        sums.as_chunks_mut::<LANES>().0.iter_mut().zip(values.as_chunks::<LANES>().0)
    {
        *sums = std::array::from_fn(|lane| sums[lane] + factor * values[lane]);
    }
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    const HALF: usize = LANES / 2;
    let mut sums = [0.0; HALF];
    for (one, other) in one.as_chunks::<HALF>().0.iter().zip(other.as_chunks::<HALF>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum()
}

pub(crate) struct Descent {
    means: PerWeight,
    mean_squares: PerWeight,
}

impl Descent {
    pub(crate) fn new() -> Self {
        Self { means: zeros(), mean_squares: zeros() }
    }

    pub(crate) fn step(&mut self, network: &mut Network, lesson: &Lesson, rate: f32) {
        for (layer, weights) in network.0.iter_mut().enumerate() {
            for (index, weight) in weights.iter_mut().enumerate() {
                let slope = lesson.slopes[layer][index] / lesson.examples as f32;
                let mean = &mut self.means[layer][index];
                let mean_square = &mut self.mean_squares[layer][index];
                // The tiny addends keep both out of the range where arithmetic is slow.
                *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * slope + 1e-20;
                *mean_square = MEMORY[1] * *mean_square + (1.0 - MEMORY[1]) * slope * slope + 1e-16;
                *weight -= rate * (*mean / mean_square.sqrt() + DECAY * *weight);
            }
        }
    }
}
