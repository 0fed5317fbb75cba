//! Recognises the second click of a double click whose first click changed the screen.

use crate::play::Millis;

/// Where and when the first click ended, for as long as a second may follow.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DoubleClick(Option<((i32, i32), Millis)>);

/// The longest time from the first release to the second press.
const LONGEST_GAP: Millis = 400;

impl DoubleClick {
    pub(crate) fn begun(at: (i32, i32), now: Millis) -> Self {
        Self(Some((at, now)))
    }

    /// A pointer that goes more than `slop` pixels away has been aimed at something new.
    pub(crate) fn moved(&mut self, to: (i32, i32), slop: i32) {
        self.0
            .take_if(|((x, y), _)| (to.0 - *x).abs().max((to.1 - *y).abs()) > slop);
    }

    pub(crate) fn tick(&mut self, now: Millis) {
        self.0.take_if(|(_, since)| now >= *since + LONGEST_GAP);
    }

    pub(crate) fn is_pending(&self) -> bool {
        self.0.is_some()
    }
}
