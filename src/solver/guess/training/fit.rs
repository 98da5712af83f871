//! Fits the network to trials, by gradient descent with Adam.
//!
//! How good a position is matters not, only how its guesses compare. So the worth that a trial's
//! guesses have together is taken as given, and the ratings have to predict each guess's share.

use std::array;

use super::trials::Trial;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::solver::budget::Budget;
use crate::solver::guess::lookahead::{Lookahead, Sequel};
use crate::solver::guess::network::{INPUTS, Network, add_scaled};
use crate::solver::odds::Survey;

const EPOCHS: usize = 6;
const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.05;
/// The number that came up teaches most, but it is the sum over all numbers that decides.
const WEIGHT_OF_THE_SUM: f32 = 5.0;

/// A trial, in the figures that the network sees.
pub(super) struct Example(Vec<Guess>);

struct Guess {
    sequels: Vec<Sequel>,
    /// Which of them came up.
    actual: usize,
    worth: f32,
}

impl Example {
    pub(super) fn new(trial: &Trial) -> Option<Self> {
        let cancel = Cancel::default();
        let Survey { known, count, .. } = Survey::new(&trial.view, &cancel).ok()?;
        let lookahead = Lookahead::new(&known, count.as_ref()?);
        let guesses = trial.results.iter().filter_map(|result| {
            let budget = &mut Budget::new(usize::MAX, &cancel);
            let sequels = lookahead.sequels(known.spot(result.cell), budget).ok()?;
            let actual = sequels.iter().rposition(|sequel| sequel.number <= result.number)?;
            Some(Guess { sequels, actual, worth: trial.weight * result.worth })
        });
        Some(Self(guesses.collect()))
    }

    /// Adds the direction in which the weights would have predicted the shares better.
    fn add_slope(&self, network: &Network, slope: &mut Network) {
        let rating = |guess: &Guess| network.rate(&guess.sequels[guess.actual].inputs);
        let total_worth: f32 = self.0.iter().map(|guess| guess.worth).sum();
        let total_rating: f32 = self.0.iter().map(rating).sum();
        for guess in &self.0 {
            let error = guess.worth - total_worth * rating(guess) / total_rating;
            let sum: f32 = guess.sequels.iter().map(|sequel| sequel.worth(network)).sum();
            for (index, sequel) in guess.sequels.iter().enumerate() {
                let share = WEIGHT_OF_THE_SUM * sequel.worth(network) / sum;
                let credit = share + f32::from(index == guess.actual);
                propagate(network, sequel, credit * error, slope);
            }
        }
    }
}

fn propagate(network: &Network, sequel: &Sequel, error: f32, slope: &mut Network) {
    let hidden = network.hidden(&sequel.inputs);
    let outputs = &network.0[Network::OUTPUT];
    add_scaled(&mut slope.0[Network::OUTPUT], &hidden, error);
    let blame = array::from_fn(|unit| f32::from(hidden[unit] > 0.0) * outputs[unit]);
    for (row, input) in slope.0.iter_mut().zip(sequel.inputs.iter().chain(&[1.0])) {
        add_scaled(row, &blame, error * input);
    }
}

pub(super) fn fit(mut examples: Vec<Example>, dice: &mut Dice) -> Network {
    let scales: [_; INPUTS] = array::from_fn(|input| standardise(&mut examples, input));
    let mut network = Network(array::from_fn(|row| {
        let range = if row == Network::OUTPUT { 0.02 } else { 0.15 };
        array::from_fn(|_| range * (dice.below(2001) as f32 / 1000.0 - 1.0))
    }));
    let mut momentum = Network::BLANK;
    let mut energy = Network::BLANK;
    let count = examples.len();
    let steps = EPOCHS * examples.len().div_ceil(BATCH);
    let mut step = 0;
    for _ in 0..EPOCHS {
        for batch in dice.draw(&mut examples, count).chunks(BATCH) {
            let mut slope = Network::BLANK;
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
    let guesses = examples.iter().flat_map(|example| &example.0);
    let values =
        || guesses.clone().map(|guess| f64::from(guess.sequels[guess.actual].inputs[input]));
    let count = values().count() as f64;
    let mean = values().sum::<f64>() / count;
    let variance = values().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    let mean = mean as f32;
    let deviation = variance.sqrt().max(1e-4) as f32;
    let guesses = examples.iter_mut().flat_map(|example| &mut example.0);
    for Sequel { inputs, .. } in guesses.flat_map(|guess| &mut guess.sequels) {
        inputs[input] = (inputs[input] - mean) / deviation;
    }
    (mean, deviation)
}

#[test]
fn it_finds_the_input_that_matters_whatever_the_position_is_worth() {
    let dice = &mut Dice::new(1);
    let mut example = || {
        let position = 0.1 + dice.below(9) as f32 / 10.0;
        let guess = |_| {
            let inputs = array::from_fn(|_| 5.0 + dice.below(2) as f32);
            let worth = position * if inputs[3] > 5.5 { 1.0 } else { 0.8 };
            Guess { sequels: vec![Sequel { number: 0, chance: 1.0, inputs }], actual: 0, worth }
        };
        Example((0..3).map(guess).collect())
    };
    let network = fit((0..7000).map(|_| example()).collect(), &mut Dice::new(2));
    let gain = |input| {
        let raised =
            array::from_fn(|other| if other == input { 6.0 } else { 5.0 + (other % 2) as f32 });
        let mut lowered = raised;
        lowered[input] = 5.0;
        network.rate(&raised) / network.rate(&lowered)
    };
    assert!((gain(3) - 1.25).abs() < 0.08 && (gain(4) - 1.0).abs() < 0.03, "{}", gain(3));
}
