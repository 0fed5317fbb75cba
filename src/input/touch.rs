//! Tells a tap from a hold from a drag.

use crate::play::Millis;

/// Follows the first finger down and ignores the rest. Points are in window pixels.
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
    Drag(i32, i32),
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: i64,
    at: (i32, i32),
    state: State,
    last_heard: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    RestingSince(Millis),
    /// It left the glass while resting, and makes a tap only if its `Up` follows.
    LiftedSince(Millis),
    Held,
    Dragging,
}

const HOLD_TIME: Millis = 320;
/// A cancelled touch may never end, so a finger that is silent for this long counts as gone.
const SILENCE: Millis = 1_000;

impl Touch {
    /// A finger may wander `slop` pixels before it counts as a drag.
    pub(crate) fn finger(
        &mut self,
        id: i64,
        phase: FingerPhase,
        at: (i32, i32),
        now: Millis,
        slop: i32,
    ) -> Option<Gesture> {
        if phase == FingerPhase::Down {
            if self.0.is_none_or(|old| old.id == id || old.is_gone(now)) {
                self.0 = Some(Finger {
                    id,
                    at,
                    state: State::RestingSince(now),
                    last_heard: now,
                });
            }
            return None;
        }
        let finger = self.0.as_mut().filter(|finger| finger.id == id)?;
        let (dx, dy) = (at.0 - finger.at.0, at.1 - finger.at.1);
        finger.last_heard = now;
        // A slow frame can hide a whole hold, which must not pass for a tap.
        let is_brief = matches!(
            finger.state,
            State::RestingSince(since) | State::LiftedSince(since) if now < since + HOLD_TIME
        );
        let strayed = dx.abs().max(dy.abs()) > slop;
        if phase == FingerPhase::Up {
            let (x, y) = self.0.take()?.at;
            return (is_brief && !strayed).then_some(Gesture::Tap(x, y));
        }
        (finger.state == State::Dragging || strayed).then(|| {
            finger.state = State::Dragging;
            finger.at = at;
            Gesture::Drag(dx, dy)
        })
    }

    /// The finger has left the glass, which is all that is heard of a cancelled touch.
    pub(crate) fn lift(&mut self) {
        self.0 = self.0.and_then(|finger| match finger.state {
            State::RestingSince(since) => Some(Finger {
                state: State::LiftedSince(since),
                ..finger
            }),
            _ => None,
        });
    }

    pub(crate) fn tick(&mut self, now: Millis) -> Option<Gesture> {
        let finger = self.0.as_mut()?;
        if !matches!(finger.state, State::RestingSince(since) if now >= since + HOLD_TIME) {
            return None;
        }
        finger.state = State::Held;
        (!finger.is_gone(now)).then_some(Gesture::Hold(finger.at.0, finger.at.1))
    }

    pub(crate) fn may_become_a_hold(&self) -> bool {
        self.0
            .is_some_and(|finger| matches!(finger.state, State::RestingSince(_)))
    }
}

impl Finger {
    fn is_gone(&self, now: Millis) -> bool {
        matches!(self.state, State::LiftedSince(_)) || now >= self.last_heard + SILENCE
    }
}

#[cfg(test)]
mod tests {
    use super::FingerPhase::{Down, Moved, Up};
    use super::*;

    #[test]
    fn a_finger_makes_one_kind_of_gesture() {
        let mut touch = Touch::default();
        touch.finger(1, Down, (50, 50), 0, 5);
        assert_eq!(touch.finger(2, Up, (9, 9), 10, 5), None);
        assert_eq!(touch.finger(1, Moved, (53, 50), 20, 5), None);
        assert_eq!(
            touch.finger(1, Up, (53, 50), 90, 5),
            Some(Gesture::Tap(50, 50))
        );

        touch.finger(1, Down, (50, 50), 1_000, 5);
        assert_eq!(touch.tick(1_100), None);
        assert_eq!(touch.tick(1_400), Some(Gesture::Hold(50, 50)));
        assert_eq!(touch.finger(1, Up, (50, 50), 1_500, 5), None);

        touch.finger(1, Down, (50, 50), 2_000, 5);
        assert_eq!(
            touch.finger(1, Moved, (60, 48), 2_050, 5),
            Some(Gesture::Drag(10, -2))
        );
        assert_eq!(touch.tick(3_000), None);
        assert_eq!(touch.finger(1, Up, (60, 48), 3_000, 5), None);
    }
}
