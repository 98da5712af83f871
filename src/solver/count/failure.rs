//! How counting ends without a count.

use crate::solver::budget::Exhausted;
use crate::solver::halt::Contradiction;

#[derive(Clone, Debug)]
pub(in crate::solver) enum Failure {
    Impossible(Contradiction),
    Exhausted,
}

impl From<Contradiction> for Failure {
    fn from(contradiction: Contradiction) -> Self {
        Self::Impossible(contradiction)
    }
}

impl From<Exhausted> for Failure {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}
