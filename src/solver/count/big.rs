//! Counts of layouts, which can have thousands of digits.
//!
//! A count is an `f64` with a second exponent. It is only ever a sum of products of whole numbers,
//! so it is rounded but cannot underflow: it is zero exactly when there is no layout.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};
use std::sync::LazyLock;

use crate::mines::Board;

/// 2^500, so that the product of two digits still fits an `f64`.
const BASE: f64 = f64::from_bits((1023 + 500) << 52);

/// `digit * BASE^scale`. The digit is below `BASE`, and at least 1 unless the scale is 0.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(in crate::solver) struct Big {
    scale: i32,
    digit: f64,
}

impl Big {
    pub(super) const ZERO: Self = Self { scale: 0, digit: 0.0 };
    pub(super) const ONE: Self = Self { scale: 0, digit: 1.0 };

    /// The ways to pick `picks` out of `from`.
    pub(super) fn binomial(from: usize, picks: usize) -> Self {
        static FACTORIALS: LazyLock<Vec<Big>> = LazyLock::new(|| {
            let mut factorials = vec![Big::ONE];
            for factor in 1..=Board::MAX_SIDE * Board::MAX_SIDE {
                factorials.push(factorials[factor - 1] * Big::from(factor));
            }
            factorials
        });
        let Some(rest) = from.checked_sub(picks) else { return Self::ZERO };
        let above = FACTORIALS[from];
        let below = FACTORIALS[picks] * FACTORIALS[rest];
        match (above.digit / below.digit, above.scale - below.scale) {
            (digit, scale @ 1..) if digit < 1.0 => Self::new(digit * BASE, scale - 1),
            (digit, scale) => Self::new(digit.max(1.0), scale),
        }
    }

    fn new(digit: f64, scale: i32) -> Self {
        if scale == 0 && digit < BASE { Self { scale, digit } } else { Self::carry(digit, scale) }
    }

    #[cold]
    fn carry(digit: f64, scale: i32) -> Self {
        match digit {
            0.0 => Self::ZERO,
            BASE.. => Self { scale: scale + 1, digit: digit / BASE },
            _ => Self { scale, digit },
        }
    }

    #[cold]
    fn add_across_scales(self, other: Self) -> Self {
        let scale = self.scale.max(other.scale);
        let unit = Self { scale, digit: 1.0 };
        Self::new(self.over(unit) + other.over(unit), scale)
    }

    pub(super) fn is_zero(self) -> bool {
        self.digit == 0.0
    }

    /// The quotient, which may underflow.
    pub(in crate::solver) fn over(self, whole: Self) -> f64 {
        match self.scale - whole.scale {
            0 => self.digit / whole.digit,
            apart => self.digit / whole.digit * BASE.powi(apart),
        }
    }
}

impl From<usize> for Big {
    fn from(count: usize) -> Self {
        Self { scale: 0, digit: count as f64 }
    }
}

impl Add for Big {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.scale == other.scale {
            Self::new(self.digit + other.digit, self.scale)
        } else {
            self.add_across_scales(other)
        }
    }
}

impl AddAssign for Big {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Big {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digit * other.digit, self.scale + other.scale)
    }
}

impl Sum for Big {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pascals_rule_holds_far_beyond_the_range_of_a_float() {
        for picks in (1..10_000).step_by(7) {
            let sum = Big::binomial(9999, picks - 1) + Big::binomial(9999, picks);
            assert!((sum.over(Big::binomial(10_000, picks)) - 1.0).abs() < 1e-12);
        }
    }

    #[test]
    fn zero_times_a_giant_does_not_swallow_what_is_added() {
        assert_eq!(Big::binomial(10_000, 3300) * Big::ZERO + Big::ONE, Big::ONE);
    }
}
