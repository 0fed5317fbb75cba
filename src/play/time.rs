//! The two units of time: milliseconds for games, and ticks for runs and animation.

use std::ops::{Add, AddAssign};

/// A time or a duration in milliseconds.
pub(crate) type Millis = u64;

pub(crate) const TICKS_PER_SECOND: u64 = 60;

/// A time or a duration in steps of the fixed timestep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticks(pub(crate) u64);

impl Ticks {
    pub(crate) fn whole_seconds(self) -> u64 {
        self.0 / TICKS_PER_SECOND
    }

    pub(crate) fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// How many whole ticks fit in `time`.
pub(crate) fn ticks_in(time: Millis) -> u64 {
    time.saturating_mul(TICKS_PER_SECOND) / 1000
}

/// The first millisecond by which `ticks` ticks have run.
pub(crate) fn time_of_tick(ticks: u64) -> Millis {
    (ticks * 1000).div_ceil(TICKS_PER_SECOND)
}

/// Seconds to the millisecond, such as `12.340`.
pub(crate) fn seconds(time: Millis) -> String {
    format!("{}.{:03}", time / 1000, time % 1000)
}

/// Minutes and whole seconds, such as `2:05`.
pub(crate) fn minutes(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1000 % 60)
}
