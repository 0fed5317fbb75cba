//! The odds on one cell.

use super::big_count::BigCount;
use super::board::State;

/// The layouts in which a cell is a mine, and those in which it is safe.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Odds {
    mine: BigCount,
    safe: BigCount,
}

impl Odds {
    /// Adds layouts in which this cell is one of `cells` that share `mines` evenly.
    #[inline]
    pub(super) fn add(&mut self, layouts: BigCount, mines: u32, cells: u32) {
        if mines > 0 {
            self.mine += layouts.times(f64::from(mines));
        }
        if mines < cells {
            self.safe += layouts.times(f64::from(cells - mines));
        }
    }

    /// Safe or a mine if every layout agrees, and otherwise unknown.
    pub(crate) fn state(self) -> State {
        match (self.mine.is_zero(), self.safe.is_zero()) {
            (true, _) => State::Safe,
            (_, true) => State::Mine,
            _ => State::Unknown,
        }
    }

    /// The chance of a mine. It is exactly 0 or 1 only if every layout agrees.
    pub(crate) fn chance(self) -> f64 {
        match self.state() {
            State::Safe => 0.0,
            State::Mine => 1.0,
            _ => {
                let chance = self.mine.share_of(self.mine + self.safe);
                chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
            }
        }
    }
}
