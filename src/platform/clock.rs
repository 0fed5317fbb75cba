//! The app's time: SDL's, with stalls cut out.

use std::time::SystemTime;

use sdl2::{Sdl, TimerSubsystem};

use crate::play::Millis;

pub(super) struct Clock {
    timer: TimerSubsystem,
    /// SDL's ticks at the last reading. They wrap after 49 days.
    ticks: u32,
    /// SDL's ticks stand still while the machine is suspended, and this does not.
    wall: SystemTime,
    now: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Passage {
    Smooth,
    Stalled,
}

/// A turn of the loop that runs this much over is a stall, and not a slow frame.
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
    pub(super) fn read(&mut self, expected: Millis) -> Passage {
        let (ticks, wall) = (self.timer.ticks(), SystemTime::now());
        let passed = Millis::from(ticks.wrapping_sub(self.ticks));
        let on_the_wall = wall
            .duration_since(self.wall)
            .unwrap_or_default()
            .as_millis() as Millis;
        (self.ticks, self.wall) = (ticks, wall);
        if passed.max(on_the_wall) > expected + STALL {
            return Passage::Stalled;
        }
        self.now += passed;
        Passage::Smooth
    }

    /// The time of the last reading.
    pub(super) fn now(&self) -> Millis {
        self.now
    }

    /// The time at this instant.
    pub(super) fn peek(&self) -> Millis {
        self.time_of(self.timer.ticks())
    }

    pub(super) fn time_of(&self, timestamp: u32) -> Millis {
        let since_reading = timestamp.wrapping_sub(self.ticks) as i32;
        self.now
            .saturating_add_signed(i64::from(since_reading).min(STALL as i64))
    }
}
