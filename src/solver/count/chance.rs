//! What a count says of one cell.

use super::Big;
use crate::solver::deductions::Content;

/// How likely a covered cell is to be a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::solver) enum Chance {
    /// No layout has it otherwise.
    Certain(Content),
    /// Strictly between 0 and 1.
    Risk(f64),
}

impl Chance {
    pub(super) fn new(mined: Big, free: Big) -> Self {
        match (mined.is_zero(), free.is_zero()) {
            (true, _) => Self::Certain(Content::Free),
            (_, true) => Self::Certain(Content::Mine),
            _ => Self::uncertain(mined.over(mined + free)),
        }
    }

    /// A risk that rounding cannot pass off as a certainty.
    pub(in crate::solver) fn uncertain(risk: f64) -> Self {
        Self::Risk(risk.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }

    pub(in crate::solver) fn risk(self) -> f64 {
        match self {
            Self::Certain(Content::Free) => 0.0,
            Self::Certain(Content::Mine) => 1.0,
            Self::Risk(risk) => risk,
        }
    }
}
