//! Random numbers that a seed fixes for ever, on every machine and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// `rand` may change its default generators and its range sampling in any release, so this uses
/// only the raw output of a named generator.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for another generator.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias is below `bound / 2^64`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `0.0..1.0`.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Moves a uniform sample of `count` items to the front and returns it.
    pub(crate) fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for drawn in 0..count {
            items.swap(drawn, drawn + self.below(items.len() - drawn));
        }
        &items[..count]
    }
}
