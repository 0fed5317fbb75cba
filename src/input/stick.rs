//! Reads an analogue stick as an eight-way d-pad.

use super::Action;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stick {
    /// How far it is pushed along each [`Axis`], from -1 to 1.
    push: [f32; 2],
    directions: [Option<Action>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

/// An axis starts to count when it is pushed this share as far as the other, and stops below
/// `KEEP_DIAGONAL`. The gap between the two keeps a shaky thumb from pressing again and again.
const TAKE_DIAGONAL: f32 = 0.6;
const KEEP_DIAGONAL: f32 = 0.4;
/// A pushed stick is released once it is back within this share of the dead zone.
const RELEASE_SHARE: f32 = 0.75;

impl Stick {
    /// Returns each axis whose direction changed, with its new one.
    pub(crate) fn moved(
        &mut self,
        axis: Axis,
        value: i16,
        dead_zone: u8,
    ) -> Vec<(Axis, Option<Action>)> {
        self.push[axis as usize] = f32::from(value) / 32768.0;
        let [x, y] = self.push;
        let zone = f32::from(dead_zone) / 100.0 * self.tilt().map_or(1.0, |_| RELEASE_SHARE);
        let mut changes = Vec::new();
        for (axis, along, across, ends) in [
            (Axis::Horizontal, x, y, [Action::Left, Action::Right]),
            (Axis::Vertical, y, x, [Action::Up, Action::Down]),
        ] {
            let held = &mut self.directions[axis as usize];
            let lean = held.map_or(TAKE_DIAGONAL, |_| KEEP_DIAGONAL);
            let counts = x.hypot(y) > zone && along.abs() > across.abs() * lean;
            let direction = counts.then_some(ends[usize::from(along > 0.0)]);
            if std::mem::replace(held, direction) != direction {
                changes.push((axis, direction));
            }
        }
        changes
    }

    /// How far it is pushed, if it is outside the dead zone.
    pub(crate) fn tilt(&self) -> Option<(f32, f32)> {
        (self.directions != [None, None]).then_some(self.push.into())
    }
}

#[cfg(test)]
mod tests {
    use super::Axis::{Horizontal, Vertical};
    use super::*;

    #[test]
    fn it_ignores_the_dead_zone_and_a_slight_lean_and_does_not_chatter() {
        let mut stick = Stick::default();
        let mut moved = |axis, value| stick.moved(axis, value, 35);
        assert_eq!(moved(Horizontal, 11_000), []);
        assert_eq!(
            moved(Horizontal, 12_000),
            [(Horizontal, Some(Action::Right))]
        );
        assert_eq!(moved(Horizontal, 11_000), []);
        assert_eq!(moved(Horizontal, 30_000), []);
        assert_eq!(moved(Vertical, -15_000), []);
        assert_eq!(moved(Vertical, -20_000), [(Vertical, Some(Action::Up))]);
        assert_eq!(moved(Vertical, -15_000), []);
        assert_eq!(moved(Vertical, 0), [(Vertical, None)]);
        assert_eq!(moved(Horizontal, 0), [(Horizontal, None)]);
    }
}
