//! Numbers of layouts, which on a large board have hundreds of thousands of digits.

use std::ops::{Add, AddAssign, Mul};

/// A count of layouts: `digits * BASE^scale`, with `digits` in `1..BASE`.
///
/// The value is rounded like a float's, but [`BigCount::ZERO`] has a scale of its own, so rounding
/// can never turn a possible layout into an impossible one, or the reverse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BigCount {
    digits: f64,
    scale: i32,
}

/// 2^500, so that the product of two `digits` is still finite.
const BASE: f64 = f64::from_bits((1023 + 500) << 52);

impl BigCount {
    pub(crate) const ZERO: Self = Self {
        digits: 0.0,
        scale: i32::MIN,
    };
    pub(crate) const ONE: Self = Self {
        digits: 1.0,
        scale: 0,
    };

    /// The ways to lay `mines` in `cells`, which must be able to hold them.
    pub(crate) fn choose(cells: u32, mines: u32) -> Self {
        (0..mines.min(cells - mines)).fold(Self::ONE, |ways, laid| {
            ways.times(f64::from(cells - laid) / f64::from(laid + 1))
        })
    }

    pub(crate) fn is_zero(self) -> bool {
        self.scale == Self::ZERO.scale
    }

    /// `factor` must lie between `1 / BASE` and `BASE`.
    pub(crate) fn times(self, factor: f64) -> Self {
        // Most groups are a single cell, and so can be filled in only one way.
        if factor == 1.0 || self.is_zero() {
            return self;
        }
        match self.digits * factor {
            digits if digits < 1.0 => Self::carried(digits * BASE, self.scale - 1),
            digits => Self::carried(digits, self.scale),
        }
    }

    /// What fraction this is of `whole`, which must be at least as large, and not `ZERO`.
    pub(crate) fn share_of(self, whole: Self) -> f64 {
        let share = self.digits / whole.digits;
        match whole.scale.saturating_sub(self.scale) {
            0 => share,
            1 => share / BASE,
            _ => share / BASE / BASE,
        }
    }

    pub(crate) fn exceeds(self, count: u32) -> bool {
        (self.scale, self.digits.round()) > (0, f64::from(count))
    }

    fn carried(digits: f64, scale: i32) -> Self {
        if digits < BASE {
            return Self { digits, scale };
        }
        Self {
            digits: digits / BASE,
            scale: scale + 1,
        }
    }
}

impl Default for BigCount {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Add for BigCount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale < other.scale {
            (other, self)
        } else {
            (self, other)
        };
        match large.scale.abs_diff(small.scale) {
            0 => Self::carried(large.digits + small.digits, large.scale),
            1 => Self::carried(large.digits + small.digits / BASE, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for BigCount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for BigCount {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return Self::ZERO;
        }
        Self::carried(self.digits * other.digits, self.scale + other.scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pascals_rule_holds_far_beyond_the_range_of_a_float() {
        let (with, without) = (
            BigCount::choose(9_999, 1_999),
            BigCount::choose(9_999, 2_000),
        );
        let all = BigCount::choose(10_000, 2_000);
        assert!((with.share_of(all) - 0.2).abs() < 1e-12);
        assert!(((with + without).share_of(all) - 1.0).abs() < 1e-12);
    }

    #[test]
    fn only_zero_makes_zero() {
        let tiny = (0..100).fold(BigCount::ONE, |count, _| count.times(1e-100));
        assert!(!(tiny * tiny).is_zero());
        assert!(!(tiny + BigCount::ZERO).is_zero());
        assert!((tiny * BigCount::ZERO).is_zero());
        assert!((BigCount::ZERO + BigCount::ZERO).times(3.0).is_zero());
    }
}
