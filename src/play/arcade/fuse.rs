//! The clock of a run. It burns a tick at a time, and clearing feeds it.

use super::SECOND;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fuse {
    /// In ticks, like the rest.
    left: u32,
    length: u32,
    /// What one 3BV puts back.
    refill: u32,
}

/// The warning starts this long before the end, or at a third of a short fuse.
const WARNING: u32 = 6 * SECOND;

impl Fuse {
    pub(super) fn new(length: u32, refill: u32) -> Self {
        let length = length.max(1);
        Self {
            left: length,
            length,
            refill,
        }
    }

    pub(super) fn burn(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    pub(super) fn feed(&mut self, bbbv: u32) {
        self.left = (self.left + bbbv * self.refill).min(self.length);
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
