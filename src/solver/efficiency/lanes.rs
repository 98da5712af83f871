//! One small number for each of many layouts. The compiler works on 16 of them at once.

use std::ops::{Add, AddAssign, BitAnd, BitOr, Not, Sub, SubAssign};

/// A truth is -1, so that `&` keeps a value where it holds and leaves 0 elsewhere.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Lanes<const N: usize>(pub(super) [i8; N]);

impl<const N: usize> Lanes<N> {
    pub(super) const ZERO: Self = Self([0; N]);
    pub(super) const ONE: Self = Self([1; N]);
    pub(super) const TRUE: Self = Self([-1; N]);

    pub(super) fn all(value: i8) -> Self {
        Self([value; N])
    }

    // A call would copy more than the work is worth.
    #[inline(always)]
    fn each(mut self, other: Self, combine: impl Fn(i8, i8) -> i8) -> Self {
        for lane in 0..N {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    pub(super) fn is_below(self, bound: i8) -> Self {
        self.each(Self::all(bound), |value, bound| -i8::from(value < bound))
    }

    pub(super) fn max(self, other: Self) -> Self {
        self.each(other, i8::max)
    }

    pub(super) fn mean(self) -> f32 {
        f32::from(self.0.iter().fold(0_i16, |sum, &value| sum.wrapping_add(value.into())))
            / N as f32
    }

    /// The share of the layouts in which a truth holds.
    pub(super) fn share(self) -> f32 {
        -self.mean()
    }
}

impl<const N: usize> Add for Lanes<N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.each(other, i8::wrapping_add)
    }
}

impl<const N: usize> Sub for Lanes<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.each(other, i8::wrapping_sub)
    }
}

impl<const N: usize> AddAssign for Lanes<N> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> SubAssign for Lanes<N> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const N: usize> BitAnd for Lanes<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.each(other, |one, other| one & other)
    }
}

impl<const N: usize> BitOr for Lanes<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.each(other, |one, other| one | other)
    }
}

impl<const N: usize> Not for Lanes<N> {
    type Output = Self;

    fn not(self) -> Self {
        self.each(self, |value, _| !value)
    }
}
