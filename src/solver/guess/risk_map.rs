//! A count spread out over the board, so that a cell's surroundings can be read at a glance.

use crate::solver::count::Count;
use crate::solver::sheet::{Content, Sheet, Spot, State};

/// For each spot, the chance that it will never show a number: a mine, or the margin.
pub(super) struct RiskMap {
    risks: Vec<f32>,
    stride: usize,
    /// The risk of a cell that touches no number; 1 if there is none.
    pub(super) interior: f32,
}

impl RiskMap {
    pub(super) fn new(sheet: &Sheet, count: &Count) -> Self {
        let interior = count.interior.map_or(1.0, |(_, chance)| chance.risk() as f32);
        let stride = usize::from(sheet.stride());
        let mut risks = vec![1.0; sheet.spot_count() + 2 * stride];
        for (risk, square) in risks.iter_mut().zip(sheet.squares()) {
            let is_silent = matches!(square.state, State::Known(Content::Mine) | State::Blank);
            let decided = f32::from(u8::from(is_silent));
            *risk = if square.state == State::Unknown { interior } else { decided };
        }
        for &(group, chance) in &count.groups {
            group.spots(sheet).for_each(|spot| risks[spot.index()] = chance.risk() as f32);
        }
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
        const LANES: usize = 4;
        let (mut pairs, mut blocks) = ([0.0; LANES], [0.0; LANES]);
        for corner in (0..self.risks.len() - 4 * self.stride - 2).step_by(LANES) {
            let rows: [&[f32]; 4] =
                std::array::from_fn(|y| &self.risks[corner + y * self.stride..][..LANES + 3]);
            for lane in 0..LANES {
                let at = |x: usize, y: usize| rows[y][lane + x];
                let across = least(doubt(at(1, 1)), doubt(at(2, 1)));
                let down = least(doubt(at(1, 1)), doubt(at(1, 2)));
                let block = least(least(across, down), doubt(at(2, 2)));
                let column = |x| at(x, 0) * at(x, 1) * at(x, 2);
                let row = |y| at(0, y) * at(1, y) * at(2, y);
                pairs[lane] += across * column(0) * column(3) + down * row(0) * row(3);
                blocks[lane] += block * block * at(0, 0) * at(3, 0) * at(0, 3) * at(3, 3);
            }
        }
        [pairs.iter().sum(), blocks.iter().sum()]
    }
}

fn doubt(risk: f32) -> f32 {
    least(risk, 1.0 - risk)
}

/// Unlike `f32::min` it need not look out for NaN, so it is a single instruction.
fn least(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}
