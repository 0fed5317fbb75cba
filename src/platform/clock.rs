//! The app's time, which is SDL's less any stalls. A stall is a long gap in which the loop did not
//! run, as when a handheld sleeps.

use std::time::SystemTime;

use sdl2::{Sdl, TimerSubsystem};

use crate::play::Millis;

pub(super) struct Clock {
    timer: TimerSubsystem,
    /// SDL's ticks at the last reading. They wrap after 49 days.
    ticks: u32,
    /// The time of day at the last reading. It reveals a suspend, which SDL's ticks leave out.
    wall: SystemTime,
    now: Millis,
}

/// A pass of the loop that takes this much longer than planned is a stall, not a slow frame.
const STALL: Millis = 750;

impl Clock {
    pub(super) fn new(sdl: &Sdl) -> Result<Self, String> {
        let timer = sdl.timer()?;
        Ok(Self {
            ticks: timer.ticks(),
            timer,
            wall: SystemTime::now(),
            now: 0,
        })
    }

    /// Moves on to the present, after a sleep that was meant to last at most `expected`.
    /// Returns whether there was a stall, in which case the app's time stays as it was.
    pub(super) fn read(&mut self, expected: Millis) -> bool {
        let (ticks, wall) = (self.timer.ticks(), SystemTime::now());
        let passed = Millis::from(ticks.wrapping_sub(self.ticks));
        let on_the_wall = wall
            .duration_since(self.wall)
            .unwrap_or_default()
            .as_millis() as Millis;
        (self.ticks, self.wall) = (ticks, wall);
        if passed.max(on_the_wall) > expected + STALL {
            return true;
        }
        self.now += passed;
        false
    }

    /// The time of the last reading.
    pub(super) fn now(&self) -> Millis {
        self.now
    }

    /// The time at this instant.
    pub(super) fn peek(&self) -> Millis {
        self.time_of(self.timer.ticks())
    }

    /// The app's time for the timestamp of an SDL event.
    pub(super) fn time_of(&self, timestamp: u32) -> Millis {
        let since_reading = timestamp.wrapping_sub(self.ticks) as i32;
        self.now
            .saturating_add_signed(i64::from(since_reading).min(STALL as i64))
    }
}
