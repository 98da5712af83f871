//! A count spread out over the board, so that a cell's surroundings can be read at a glance.

use std::ops::{Add, Mul};

use crate::solver::count::Count;
use crate::solver::deductions::{Deductions, Spot, State};

/// The compiler handles this many risks as one vector.
const LANES: usize = 4;
type Lanes = [f32; LANES];

/// For each spot, the chance that it will never show a number: a mine, or the margin.
pub(super) struct RiskMap {
    risks: Vec<f32>,
    stride: usize,
    /// The risk of a cell that touches no number; 1 if there is none.
    pub(super) interior: f32,
}

impl RiskMap {
    pub(super) fn new(known: &Deductions, count: &Count) -> Self {
        let interior = count.interior.map_or(1.0, |(_, chance)| chance.risk() as f32);
        let stride = Spot::stride(known.board());
        let by_state = State::ALL.map(|state| match state {
            State::Unknown => interior,
            State::Free | State::Number => 0.0,
            State::Mine | State::Blank => 1.0,
        });
        // A wider margin below lets `looming_tosses` slide its window over the last row.
        let mut risks = Vec::with_capacity(known.spot_count() + 2 * stride + LANES);
        risks.extend(known.squares().iter().map(|square| by_state[square.state as usize]));
        risks.resize(known.spot_count() + 2 * stride + LANES, 1.0);
        count.frontier_chances(known).for_each(|(at, it)| risks[at.index()] = it.risk() as f32);
        Self { risks, stride, interior }
    }

    pub(super) fn risk(&self, spot: Spot) -> f32 {
        self.risks[spot.index()]
    }

    /// From 0 for a certain cell to a half for a toss-up.
    pub(super) fn doubt(&self, spot: Spot) -> f32 {
        doubt(self.risk(spot))
    }

    /// Roughly the share of the layouts that 50/50s will lose, in pairs of cells and in blocks of
    /// four. Such cells (`o`) cannot be told apart if their witnesses (`*`) are all mines:
    ///
    /// ```text
    /// * . . *    * * *    * . . *
    /// * o o *    . o .    . o o .
    /// * . . *    . o .    . o o .
    ///            * * *    * . . *
    /// ```
    pub(super) fn looming_tosses(&self) -> [f32; 2] {
        let mut pairs = [0.0; LANES];
        let mut blocks = [0.0; LANES];
        for window in self.risks.windows(3 * self.stride + 3 + LANES).step_by(LANES) {
            let row = |y: usize| -> &[f32; LANES + 3] {
                window[y * self.stride..].first_chunk().expect("the window is wide enough")
            };
            let rows = [row(0), row(1), row(2), row(3)];
            let at = |x: usize, y: usize| -> Lanes {
                [rows[y][x], rows[y][x + 1], rows[y][x + 2], rows[y][x + 3]]
            };
            let doubt = |x, y| each(at(x, y), at(x, y), |risk, _| doubt(risk));
            if doubt(1, 1) == [0.0; LANES] {
                continue;
            }
            let across = each(doubt(1, 1), doubt(2, 1), least);
            let down = each(doubt(1, 1), doubt(1, 2), least);
            let block = each(each(across, down, least), doubt(2, 2), least);
            let across =
                product([across, at(0, 0), at(0, 1), at(0, 2), at(3, 0), at(3, 1), at(3, 2)]);
            let down = product([down, at(0, 0), at(1, 0), at(2, 0), at(0, 3), at(1, 3), at(2, 3)]);
            let block = product([block, block, at(0, 0), at(3, 0), at(0, 3), at(3, 3)]);
            pairs = each(pairs, each(across, down, f32::add), f32::add);
            blocks = each(blocks, block, f32::add);
        }
        [pairs.iter().sum(), blocks.iter().sum()]
    }
}

/// The lanes are written out, since the build for tests would not inline `array::from_fn`.
#[inline(always)]
fn each(one: Lanes, other: Lanes, combine: impl Fn(f32, f32) -> f32) -> Lanes {
    [
        combine(one[0], other[0]),
        combine(one[1], other[1]),
        combine(one[2], other[2]),
        combine(one[3], other[3]),
    ]
}

fn product<const N: usize>(factors: [Lanes; N]) -> Lanes {
    factors.iter().fold([1.0; LANES], |product, &factor| each(product, factor, f32::mul))
}

fn doubt(risk: f32) -> f32 {
    least(risk, 1.0 - risk)
}

/// Unlike `f32::min` it need not look out for NaN, so it is a single instruction.
fn least(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}
