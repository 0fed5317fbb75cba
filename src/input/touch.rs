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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    RestingSince(Millis),
    Held,
    Dragging,
}

const HOLD_TIME: Millis = 320;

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
            if self.0.is_none_or(|finger| finger.id == id) {
                let state = State::RestingSince(now);
                self.0 = Some(Finger { id, at, state });
            }
            return None;
        }
        let finger = self.0.as_mut().filter(|finger| finger.id == id)?;
        let (dx, dy) = (at.0 - finger.at.0, at.1 - finger.at.1);
        let resting = matches!(finger.state, State::RestingSince(_));
        let strayed = dx.abs().max(dy.abs()) > slop;
        if phase == FingerPhase::Up {
            let (x, y) = self.0.take()?.at;
            return (resting && !strayed).then_some(Gesture::Tap(x, y));
        }
        (finger.state == State::Dragging || strayed).then(|| {
            finger.state = State::Dragging;
            finger.at = at;
            Gesture::Drag(dx, dy)
        })
    }

    pub(crate) fn tick(&mut self, now: Millis) -> Option<Gesture> {
        let finger = self.0.as_mut()?;
        matches!(finger.state, State::RestingSince(since) if now >= since + HOLD_TIME).then(|| {
            finger.state = State::Held;
            Gesture::Hold(finger.at.0, finger.at.1)
        })
    }

    pub(crate) fn is_down(&self) -> bool {
        self.0.is_some()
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
