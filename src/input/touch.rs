//! Tells a tap from a hold from a drag.

use crate::play::Millis;

/// Follows one finger at a time. Points are in window pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Touch(Option<Finger>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FingerPhase {
    Down,
    Moved,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Tap(i32, i32),
    Hold(i32, i32),
    /// The finger of a hold has lifted without moving. A cancelled touch never gives this.
    Release(i32, i32),
    Drag(i32, i32),
}

/// What tells one gesture from another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TouchThresholds {
    /// Resting for this long makes a hold.
    pub(crate) hold: Millis,
    /// A finger may wander this many pixels before it drags.
    pub(crate) slop: i32,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: i64,
    at: (i32, i32),
    state: State,
    last_event_at: Millis,
    /// It has left the screen. Unless its `Up` follows, the touch was cancelled.
    is_lifted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    RestingSince(Millis),
    Held,
    Dragging,
    /// It can still drag, but can no longer tap or hold.
    DragOnly,
}

/// A cancelled touch may never end, so a finger counts as gone once it has sent no event for this
/// much longer than a hold takes.
const STALE_AFTER: Millis = 700;

impl Touch {
    pub(crate) fn finger(
        &mut self,
        id: i64,
        phase: FingerPhase,
        at: (i32, i32),
        now: Millis,
        thresholds: TouchThresholds,
    ) -> Option<Gesture> {
        if phase == FingerPhase::Down {
            self.put_down(id, at, now, thresholds);
            return None;
        }
        let finger = self.0.as_mut().filter(|finger| finger.id == id)?;
        let (dx, dy) = (at.0 - finger.at.0, at.1 - finger.at.1);
        let strayed = dx.abs().max(dy.abs()) > thresholds.slop;
        if phase == FingerPhase::Up {
            let finger = self.0.take().filter(|_| !strayed)?;
            let (x, y) = finger.at;
            return match finger.state {
                // A whole hold can fall within one slow frame, and must not count as a tap.
                State::RestingSince(since) if now < since + thresholds.hold => {
                    Some(Gesture::Tap(x, y))
                }
                // SDL invents an `Up` for a cancelled finger when the next one comes down.
                State::Held if !finger.is_stale(now, thresholds) => Some(Gesture::Release(x, y)),
                _ => None,
            };
        }
        finger.last_event_at = now;
        (finger.state == State::Dragging || strayed).then(|| {
            finger.state = State::Dragging;
            finger.at = at;
            Gesture::Drag(dx, dy)
        })
    }

    /// Several fingers at once are a palm or a gesture of the desktop's. The desktop then cancels
    /// them, which some versions of SDL report just as they do a tap.
    fn put_down(&mut self, id: i64, at: (i32, i32), now: Millis, thresholds: TouchThresholds) {
        let is_still_down = |old: &&mut Finger| !old.is_lifted && !old.is_stale(now, thresholds);
        match self.0.as_mut().filter(is_still_down) {
            Some(old) if old.id != id && old.state == State::Dragging => {}
            Some(old) if old.id != id => old.state = State::DragOnly,
            _ => {
                self.0 = Some(Finger {
                    id,
                    at,
                    state: State::RestingSince(now),
                    last_event_at: now,
                    is_lifted: false,
                })
            }
        }
    }

    /// Notes that the finger has left the screen. A cancelled touch sends this and no `Up`.
    pub(crate) fn lift(&mut self) {
        if let Some(finger) = &mut self.0 {
            finger.is_lifted = true;
        }
    }

    pub(crate) fn tick(&mut self, now: Millis, thresholds: TouchThresholds) -> Option<Gesture> {
        let finger = self.0.as_mut().filter(|finger| !finger.is_lifted)?;
        if !matches!(finger.state, State::RestingSince(since) if now >= since + thresholds.hold) {
            return None;
        }
        if finger.is_stale(now, thresholds) {
            finger.state = State::DragOnly;
            return None;
        }
        finger.state = State::Held;
        Some(Gesture::Hold(finger.at.0, finger.at.1))
    }

    pub(crate) fn may_become_a_hold(&self) -> bool {
        self.0
            .is_some_and(|it| !it.is_lifted && matches!(it.state, State::RestingSince(_)))
    }
}

impl Finger {
    fn is_stale(&self, now: Millis, thresholds: TouchThresholds) -> bool {
        now >= self.last_event_at + thresholds.hold + STALE_AFTER
    }
}

#[cfg(test)]
mod tests {
    use super::FingerPhase::{Down, Moved, Up};
    use super::*;

    const THRESHOLDS: TouchThresholds = TouchThresholds { hold: 320, slop: 5 };

    #[test]
    fn a_finger_makes_one_kind_of_gesture() {
        let mut touch = Touch::default();
        touch.finger(1, Down, (50, 50), 0, THRESHOLDS);
        assert_eq!(touch.finger(2, Up, (9, 9), 10, THRESHOLDS), None);
        assert_eq!(touch.finger(1, Moved, (53, 50), 20, THRESHOLDS), None);
        assert_eq!(
            touch.finger(1, Up, (53, 50), 90, THRESHOLDS),
            Some(Gesture::Tap(50, 50))
        );

        touch.finger(1, Down, (50, 50), 1_000, THRESHOLDS);
        assert_eq!(touch.tick(1_100, THRESHOLDS), None);
        assert_eq!(touch.tick(1_400, THRESHOLDS), Some(Gesture::Hold(50, 50)));
        assert_eq!(
            touch.finger(1, Up, (50, 50), 1_500, THRESHOLDS),
            Some(Gesture::Release(50, 50))
        );

        touch.finger(1, Down, (50, 50), 2_000, THRESHOLDS);
        assert_eq!(
            touch.finger(1, Moved, (60, 48), 2_050, THRESHOLDS),
            Some(Gesture::Drag(10, -2))
        );
        assert_eq!(touch.tick(3_000, THRESHOLDS), None);
        assert_eq!(touch.finger(1, Up, (60, 48), 3_000, THRESHOLDS), None);
    }

    #[test]
    fn two_fingers_at_once_neither_tap_nor_hold() {
        for lifted_at in [60, 500] {
            let mut touch = Touch::default();
            touch.finger(1, Down, (50, 50), 0, THRESHOLDS);
            touch.finger(2, Down, (90, 50), 20, THRESHOLDS);
            assert_eq!(touch.tick(lifted_at, THRESHOLDS), None);
            assert_eq!(touch.finger(1, Up, (50, 50), lifted_at, THRESHOLDS), None);
            assert_eq!(touch.finger(2, Up, (90, 50), lifted_at, THRESHOLDS), None);
        }
    }

    #[test]
    fn a_hold_that_ends_long_after_it_was_last_heard_of_is_not_released() {
        let mut touch = Touch::default();
        touch.finger(1, Down, (50, 50), 0, THRESHOLDS);
        assert_eq!(touch.tick(330, THRESHOLDS), Some(Gesture::Hold(50, 50)));
        assert_eq!(touch.finger(1, Up, (50, 50), 5_000, THRESHOLDS), None);
    }
}
