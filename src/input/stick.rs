//! Reads an analogue stick as an eight-way d-pad.

use super::Action;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stick {
    /// Each from -1 to 1.
    x: f32,
    y: f32,
    horizontal: Option<Action>,
    vertical: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

/// How far toward a diagonal the stick must lean to take it, and to keep it. The gap stops
/// chatter, and both favour straight lines.
const TAKE_DIAGONAL: f32 = 0.6;
const KEEP_DIAGONAL: f32 = 0.4;
/// The share of the dead zone that the stick must fall back inside to let go.
const LET_GO: f32 = 0.75;

impl Stick {
    /// Returns each axis whose direction changed, with its new one.
    pub(crate) fn moved(
        &mut self,
        axis: Axis,
        value: i16,
        dead_zone: u8,
    ) -> Vec<(Axis, Option<Action>)> {
        *match axis {
            Axis::Horizontal => &mut self.x,
            Axis::Vertical => &mut self.y,
        } = f32::from(value) / 32768.0;

        let was_pushed = self.horizontal.or(self.vertical).is_some();
        let zone = f32::from(dead_zone) / 100.0 * if was_pushed { LET_GO } else { 1.0 };
        let pushed = self.x.hypot(self.y) > zone;
        let read = |along: f32, across: f32, held: Option<Action>, ends: [Action; 2]| {
            let lean = if held.is_some() {
                KEEP_DIAGONAL
            } else {
                TAKE_DIAGONAL
            };
            (pushed && along.abs() > across.abs() * lean).then_some(ends[usize::from(along > 0.0)])
        };
        let horizontal = read(
            self.x,
            self.y,
            self.horizontal,
            [Action::Left, Action::Right],
        );
        let vertical = read(self.y, self.x, self.vertical, [Action::Up, Action::Down]);

        let mut changes = Vec::new();
        if std::mem::replace(&mut self.horizontal, horizontal) != horizontal {
            changes.push((Axis::Horizontal, horizontal));
        }
        if std::mem::replace(&mut self.vertical, vertical) != vertical {
            changes.push((Axis::Vertical, vertical));
        }
        changes
    }

    /// How far it is pushed, if it is outside the dead zone.
    pub(crate) fn tilt(&self) -> Option<(f32, f32)> {
        self.horizontal.or(self.vertical).map(|_| (self.x, self.y))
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
