//! The clock of a run. It burns a tick at a time, and clearing feeds it.

use super::{SECOND, Stage};
use crate::play::Ticks;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fuse {
    left: Ticks,
    length: Ticks,
    /// One 3BV puts this much back.
    refill: Ticks,
}

/// The warning starts this long before the end, or at a third of a short fuse.
const WARNING: Ticks = 6 * SECOND;
const STUB: Ticks = 3 * SECOND;

impl Fuse {
    pub(super) fn of(stage: &Stage, percent: u32) -> Self {
        let length = (u32::from(stage.fuse) * percent / 100).max(1);
        Self {
            left: length,
            length,
            refill: stage.refill.into(),
        }
    }

    pub(super) fn burn(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    pub(super) fn feed(&mut self, bbbv: u32) {
        self.left = self
            .left
            .saturating_add(bbbv.saturating_mul(self.refill))
            .min(self.length);
    }

    /// A cut always leaves time for a dig or two.
    pub(super) fn cut(&mut self, ticks: Ticks) {
        let least = self.left.min(STUB);
        self.left = self.left.saturating_sub(ticks).max(least);
    }

    pub(super) fn renew(&mut self) {
        self.left = self.length;
    }

    pub(super) fn is_out(self) -> bool {
        self.left == 0
    }

    pub(super) fn is_low(self) -> bool {
        self.left <= WARNING.min(self.length / 3)
    }

    pub(super) fn fraction(self) -> f32 {
        self.left as f32 / self.length as f32
    }

    /// Scores use this rather than the fraction, to keep floats out of the rules.
    pub(super) fn percent(self) -> u32 {
        self.left * 100 / self.length
    }
}
