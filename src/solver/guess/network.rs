//! Rates the position after a guess: one hidden layer, with weights fitted by self-play.
//!
//! A rating is proportional to the chance of winning from there. It is comparable only with the
//! ratings of other guesses in the same position, which is all that a choice needs. `training`
//! has the method.

use std::sync::LazyLock;

pub(super) const INPUTS: usize = 37;
pub(super) const UNITS: usize = 32;

pub(super) type Inputs = [f32; INPUTS];
/// One value for each hidden unit.
pub(super) type Row = [f32; UNITS];

/// A row of weights for each input, then the biases, then the weights of the output.
#[derive(Clone)]
pub(super) struct Network(pub(super) [Row; INPUTS + 2]);

impl Network {
    pub(super) const BIASES: usize = INPUTS;
    pub(super) const OUTPUT: usize = INPUTS + 1;

    pub(super) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> = LazyLock::new(|| {
            let mut weights = include_str!("weights.txt").split_whitespace().map(str::parse);
            let mut next = || weights.next().and_then(Result::ok).expect("the file is complete");
            Network(std::array::from_fn(|_| std::array::from_fn(|_| next())))
        });
        &FITTED
    }

    pub(super) fn rate(&self, inputs: &Inputs) -> f32 {
        let terms = self.hidden(inputs).into_iter().zip(self.0[Self::OUTPUT]);
        terms.map(|(unit, weight)| unit * weight).sum::<f32>().exp()
    }

    pub(super) fn hidden(&self, inputs: &Inputs) -> Row {
        let mut sums = self.0[Self::BIASES];
        for (&input, weights) in inputs.iter().zip(&self.0) {
            add_scaled(&mut sums, weights, input);
        }
        sums.map(|sum| sum.max(0.0))
    }
}

#[inline]
pub(super) fn add_scaled(sums: &mut Row, row: &Row, factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}
