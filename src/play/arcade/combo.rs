//! The multiplier. It climbs with proven digs and slips a level at each hesitation.

use super::SECOND;
use super::gear::{Inventory, Perk};
use crate::play::{Device, Ticks};

#[derive(Clone, Copy, Debug)]
pub(super) struct Combo {
    level: u32,
    /// Steps made towards the next level.
    steps: u32,
    /// Ticks since the last step or slip.
    idle: Ticks,
    by_pointer: bool,
    /// Gear can move these three.
    floor: u32,
    top: u32,
    window_percent: u32,
}

pub(super) const TOP_LEVEL: u32 = 9;
/// The window narrows as the level rises, so each player's combo settles at their own pace.
const WIDEST_WINDOW: Ticks = 5 * SECOND;
const NARROWEST_WINDOW: Ticks = SECOND;

impl Combo {
    pub(super) fn new() -> Self {
        Self {
            level: 1,
            steps: 0,
            idle: 0,
            by_pointer: false,
            floor: 1,
            top: TOP_LEVEL,
            window_percent: 100,
        }
    }

    pub(super) fn use_device(&mut self, device: Device) {
        self.by_pointer = device.is_pointer();
    }

    pub(super) fn use_inventory(&mut self, inventory: &Inventory) {
        self.floor = 1 + inventory.perk(Perk::ComboFloor).min(TOP_LEVEL - 1);
        self.top = TOP_LEVEL + inventory.perk(Perk::ComboTop);
        self.window_percent = inventory.percent(Perk::ComboPercent);
        self.level = self.level.clamp(self.floor, self.top);
    }

    pub(super) fn is_by_pointer(self) -> bool {
        self.by_pointer
    }

    pub(super) fn level(self) -> u32 {
        self.level
    }

    /// How much of the window is left, or 0 when there is nothing to lose.
    pub(super) fn window_left(self) -> f32 {
        if self.level == self.floor && self.steps == 0 {
            return 0.0;
        }
        self.window().saturating_sub(self.idle) as f32 / self.window() as f32
    }

    /// Each level takes a step more than the one before.
    pub(super) fn step(&mut self, steps: u32) {
        self.renew_window();
        self.steps += steps;
        if self.steps > self.level + 1 {
            self.leap();
        }
    }

    pub(super) fn leap(&mut self) {
        self.start_level(self.level + 1);
    }

    pub(super) fn renew_window(&mut self) {
        self.idle = 0;
    }

    pub(super) fn drain(&mut self) {
        self.idle += 1;
        if self.idle >= self.window() {
            self.slip();
        }
    }

    pub(super) fn slip(&mut self) {
        self.start_level(self.level - 1);
    }

    pub(super) fn reset(&mut self) {
        self.start_level(1);
    }

    fn start_level(&mut self, level: u32) {
        self.level = level.clamp(self.floor, self.top);
        self.steps = 0;
        self.renew_window();
    }

    fn window(self) -> Ticks {
        let narrowing =
            (WIDEST_WINDOW - NARROWEST_WINDOW) * (self.level.min(TOP_LEVEL) - 1) / (TOP_LEVEL - 1);
        let window = (WIDEST_WINDOW - narrowing) * self.window_percent / 100;
        // A cursor has to walk to its cell.
        if self.by_pointer {
            window
        } else {
            window * 3 / 2
        }
    }
}
