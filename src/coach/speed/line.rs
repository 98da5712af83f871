//! The statistics of a report: means, their errors, and how a figure grows with the 3BV.

use super::laps::Part;
use super::report::Win;

/// What is assumed of a figure's growth counts as much as about ten Hard games.
const ASSUMPTION_WEIGHT: f64 = 0.15;

/// How a figure of some wins grows with their 3BV.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// Their mean.
    pub(super) three_bv: f64,
    /// By so many percent for each percent of 3BV.
    pub(super) growth: f64,
    /// The standard error of the figure's mean, without what the 3BV explains.
    pub(super) error: f64,
}

impl Line {
    pub(super) fn of_part(wins: &[Win], part: Part, assumed: f64) -> Self {
        Self::fit(wins, |win| win.timing.share(part).millis as f64, assumed)
    }

    /// Least squares, drawn towards the `assumed` growth so that a few games give no wild one.
    pub(super) fn fit(wins: &[Win], figure: impl Fn(&Win) -> f64, assumed: f64) -> Self {
        let three_bv = mean(wins, |win| win.three_bv.into()).max(1.0);
        let level = mean(wins, &figure).max(1.0);
        let mut products = ASSUMPTION_WEIGHT * assumed;
        let mut squares = ASSUMPTION_WEIGHT;
        for win in wins {
            let harder = f64::from(win.three_bv) / three_bv - 1.0;
            products += harder * (figure(win) / level - 1.0);
            squares += harder * harder;
        }
        let growth = (products / squares).clamp(0.0, 2.0);
        let line = Self { three_bv, growth, error: 0.0 };
        let miss = |win: &Win| figure(win) - level * line.factor(win.three_bv.into());
        Self { error: standard_error(wins, miss), ..line }
    }

    /// The figure at this 3BV, as a multiple of its mean.
    pub(super) fn factor(self, three_bv: f64) -> f64 {
        (three_bv.max(1.0) / self.three_bv).powf(self.growth)
    }
}

/// 0 if there are no wins.
pub(super) fn mean(wins: &[Win], figure: impl Fn(&Win) -> f64) -> f64 {
    wins.iter().map(figure).fold(0.0, |sum, it| sum + it) / wins.len().max(1) as f64
}

/// Of a mean, from what each win misses it by.
pub(super) fn standard_error(wins: &[Win], miss: impl Fn(&Win) -> f64) -> f64 {
    (mean(wins, |win| miss(win).powi(2)) / (wins.len().max(2) - 1) as f64).sqrt()
}
