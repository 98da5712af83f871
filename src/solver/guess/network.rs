//! Rates the position after a guess: one hidden layer, with weights fitted by self-play.
//!
//! A rating is proportional to the chance of winning from there. It is comparable only with the
//! ratings of other guesses in the same position, which is all that a choice needs. `training`
//! has the method.

use std::sync::LazyLock;

macro_rules! inputs {
    ($($name:ident)*) => {
        /// What the network is told. `Lookahead::inputs` says how each is worked out.
        pub(super) struct Named {
            $(pub(super) $name: f32,)*
        }

        impl Named {
            pub(super) fn in_order(self) -> Inputs {
                [$(self.$name),*]
            }
        }

        /// Each row of `weights.txt` begins with its name.
        pub(super) const ROW_NAMES: &[&str] = &[$(stringify!($name),)* "bias", "output"];
    };
}

inputs! {
    risk is_interior neighbours interior_neighbours log_chance interior_size mines_size
    frontier_size interior_risk_before lowest_risk_before fresh_corners_before is_stuck scarcity
    stall doubt_in_view_size stuck_lowest_risk stuck_second_risk stuck_lowest_cost stall_risk
    lowest_risk second_risk third_risk lowest_cost interior_risk_change fresh_corners_change
    unknown_cells_change hidden_mines_change interior_cells_change frontier_cells_change
    components_change doubt_change sheltered_doubt_change enclosed_doubt_change
    enclosed_risk_change island_risk_change pair_tosses_change block_tosses_change
}

pub(super) const INPUTS: usize = ROW_NAMES.len() - 2;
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

    /// It rates all positions alike, so the engine takes the safest cell that can tell something.
    #[cfg(test)]
    pub(super) const BLANK: Self = Self([[0.0; UNITS]; INPUTS + 2]);

    pub(super) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> = LazyLock::new(|| {
            let mut lines = include_str!("weights.txt").lines();
            Network(std::array::from_fn(|row| {
                let line = lines
                    .next()
                    .and_then(|line| line.strip_prefix(ROW_NAMES[row]))
                    .expect("the rows are in order");
                let mut weights = line.split_whitespace().map(str::parse);
                std::array::from_fn(|_| {
                    weights.next().and_then(Result::ok).expect("the row is complete")
                })
            }))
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

/// The innermost loop of the network. It uses no iterator, since the build for tests would not
/// inline that.
#[inline]
pub(super) fn add_scaled(sums: &mut Row, row: &Row, factor: f32) {
    let mut unit = 0;
    while unit < UNITS {
        sums[unit] += factor * row[unit];
        unit += 1;
    }
}
