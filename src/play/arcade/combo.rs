//! The multiplier. It climbs with proven digs and slips a level at each hesitation.

use super::SECOND;
use crate::play::Device;

#[derive(Clone, Copy, Debug)]
pub(super) struct Combo {
    level: u32,
    /// Steps made towards the next level.
    steps: u32,
    /// Ticks since the last step or slip.
    idle: u32,
    by_pointer: bool,
}

pub(super) const TOP_LEVEL: u32 = 9;
/// The window narrows as the level rises, so each player's combo settles at their own pace.
const WIDEST_WINDOW: u32 = 5 * SECOND;
const NARROWEST_WINDOW: u32 = SECOND;

impl Combo {
    pub(super) fn new() -> Self {
        Self {
            level: 1,
            steps: 0,
            idle: 0,
            by_pointer: false,
        }
    }

    pub(super) fn use_device(&mut self, device: Device) {
        self.by_pointer = device.is_pointer();
    }

    pub(super) fn level(self) -> u32 {
        self.level
    }

    /// How much of the window is left, or 0 when there is nothing to lose.
    pub(super) fn charge(self) -> f32 {
        if self.level == 1 && self.steps == 0 {
            return 0.0;
        }
        self.window().saturating_sub(self.idle) as f32 / self.window() as f32
    }

    /// Each level takes a step more than the one before.
    pub(super) fn step(&mut self, steps: u32) {
        self.recharge();
        self.steps += steps;
        if self.steps > self.level + 1 {
            self.leap();
        }
    }

    pub(super) fn leap(&mut self) {
        self.start_level((self.level + 1).min(TOP_LEVEL));
    }

    pub(super) fn recharge(&mut self) {
        self.idle = 0;
    }

    pub(super) fn drain(&mut self) {
        self.idle += 1;
        if self.idle >= self.window() {
            self.start_level((self.level - 1).max(1));
        }
    }

    pub(super) fn reset(&mut self) {
        self.start_level(1);
    }

    fn start_level(&mut self, level: u32) {
        self.level = level;
        self.steps = 0;
        self.recharge();
    }

    fn window(self) -> u32 {
        let narrowing = (WIDEST_WINDOW - NARROWEST_WINDOW) * (self.level - 1) / (TOP_LEVEL - 1);
        let window = WIDEST_WINDOW - narrowing;
        // A cursor has to walk to its cell.
        if self.by_pointer {
            window
        } else {
            window * 3 / 2
        }
    }
}
