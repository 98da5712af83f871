//! Fits the network to trials, by gradient descent with Adam.
//!
//! How good a position is matters not, only how its guesses compare. So the worth that a trial's
//! guesses have together is taken as given, and the ratings have to predict each guess's share.

use std::array;

use super::trials::Trial;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::solver::budget::Budget;
use crate::solver::guess::lookahead::Lookahead;
use crate::solver::guess::network::{INPUTS, Inputs, Network, UNITS, add_scaled};
use crate::solver::odds::Survey;

const EPOCHS: usize = 12;
const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.1;
const ZEROS: Network = Network([[0.0; UNITS]; INPUTS + 2]);

/// For each guess of a trial, the position that it led to and its weighted worth.
pub(super) struct Example(pub(super) Vec<(Inputs, f32)>);

impl Example {
    pub(super) fn new(trial: &Trial) -> Option<Self> {
        let cancel = Cancel::default();
        let Survey { sheet, count, .. } = Survey::new(&trial.view, &cancel).ok()?;
        let lookahead = Lookahead::new(&sheet, count.as_ref()?);
        let guesses = trial.results.iter().filter_map(|result| {
            let budget = &mut Budget::new(usize::MAX, &cancel);
            let sequels = lookahead.sequels(sheet.spot(result.cell), budget).ok()?;
            let sequel = sequels.iter().rfind(|sequel| sequel.number <= result.number)?;
            Some((sequel.inputs, trial.weight * result.worth))
        });
        Some(Self(guesses.collect()))
    }

    /// Adds the slope of the log-likelihood of the shares.
    fn add_slope(&self, network: &Network, slope: &mut Network) {
        let total_worth: f32 = self.0.iter().map(|(_, worth)| worth).sum();
        let total_rating: f32 = self.0.iter().map(|(inputs, _)| network.rate(inputs)).sum();
        for (inputs, worth) in &self.0 {
            let hidden = network.hidden(inputs);
            let error = worth - total_worth * network.output(&hidden) / total_rating;
            add_scaled(&mut slope.0[Network::OUTPUT], &hidden, error);
            let outputs = &network.0[Network::OUTPUT];
            let blame = array::from_fn(|unit| f32::from(hidden[unit] > 0.0) * outputs[unit]);
            for (row, input) in slope.0.iter_mut().zip(inputs.iter().chain(&[1.0])) {
                add_scaled(row, &blame, error * input);
            }
        }
    }
}

pub(super) fn fit(mut examples: Vec<Example>, dice: &mut Dice) -> Network {
    let scales: [_; INPUTS] = array::from_fn(|input| standardise(&mut examples, input));
    let mut network = Network(array::from_fn(|row| {
        let range = if row == Network::OUTPUT { 0.02 } else { 0.15 };
        array::from_fn(|_| range * (dice.below(2001) as f32 / 1000.0 - 1.0))
    }));
    let (mut momentum, mut energy) = (ZEROS, ZEROS);
    let (count, steps) = (examples.len(), EPOCHS * examples.len().div_ceil(BATCH));
    let mut step = 0;
    for _ in 0..EPOCHS {
        for batch in dice.draw(&mut examples, count).chunks(BATCH) {
            let mut slope = ZEROS;
            batch.iter().for_each(|example| example.add_slope(&network, &mut slope));
            step += 1;
            let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
            let history = 1.0 - 0.995_f32.powi(step);
            let state = weights(&mut momentum).zip(weights(&mut energy)).zip(weights(&mut slope));
            for (weight, ((momentum, energy), &mut slope)) in weights(&mut network).zip(state) {
                *momentum += 0.1 * (slope - *momentum);
                *energy += 0.005 * (slope * slope - *energy);
                let push = *momentum / ((*energy / history).sqrt() + 1e-9);
                *weight += rate * (push - WEIGHT_DECAY * *weight);
            }
        }
    }
    // The engine feeds in raw figures, so the scaling moves into the weights.
    for (input, (mean, deviation)) in scales.into_iter().enumerate() {
        let row = network.0[input].map(|weight| weight / deviation);
        network.0[input] = row;
        add_scaled(&mut network.0[Network::BIASES], &row, -mean);
    }
    network
}

fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    network.0.as_flattened_mut().iter_mut()
}

/// Gives one input the mean 0 and the deviation 1, and returns those that it had.
fn standardise(examples: &mut [Example], input: usize) -> (f32, f32) {
    let values = || examples.iter().flat_map(|it| &it.0).map(|guess| f64::from(guess.0[input]));
    let count = values().count() as f64;
    let mean = values().sum::<f64>() / count;
    let variance = values().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    let (mean, deviation) = (mean as f32, variance.sqrt().max(1e-4) as f32);
    for (inputs, _) in examples.iter_mut().flat_map(|example| &mut example.0) {
        inputs[input] = (inputs[input] - mean) / deviation;
    }
    (mean, deviation)
}

#[test]
fn it_finds_the_input_that_matters_whatever_the_position_is_worth() {
    let dice = &mut Dice::new(1);
    let mut example = || {
        let position = 0.1 + dice.below(9) as f32 / 10.0;
        let inputs = [(); 3].map(|()| array::from_fn(|_| 5.0 + dice.below(2) as f32));
        Example(
            inputs.map(|it: Inputs| (it, position * if it[3] > 5.5 { 1.0 } else { 0.8 })).into(),
        )
    };
    let network = fit((0..4000).map(|_| example()).collect(), &mut Dice::new(2));
    let gain = |input| {
        let raised =
            array::from_fn(|other| if other == input { 6.0 } else { 5.0 + (other % 2) as f32 });
        let mut lowered = raised;
        lowered[input] = 5.0;
        network.rate(&raised) / network.rate(&lowered)
    };
    assert!((gain(3) - 1.25).abs() < 0.08 && (gain(4) - 1.0).abs() < 0.03, "{}", gain(3));
}
