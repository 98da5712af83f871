//! Rates a position by its figures.

use std::sync::LazyLock;

pub(super) const INPUTS: usize = 37;
pub(super) type Inputs = [f32; INPUTS];

pub(super) struct Network;

impl Network {
    pub(super) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> = LazyLock::new(|| Network);
        &FITTED
    }

    pub(super) fn rate(&self, inputs: &Inputs) -> f32 {
        1.0 - 0.8 * inputs[15] - 0.2 * inputs[16] - 0.5 * inputs[35]
    }
}
