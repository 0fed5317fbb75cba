//! The mouse's state at one moment.

use crate::input::MouseButton::{self, Left, Middle, Right};
use crate::records::community::mouse::{MouseCode, MouseEvent, Replayer};

#[derive(Clone, Copy, Default)]
pub(super) struct MouseState {
    pub(super) at: u32,
    pub(super) pixel: (i32, i32),
    pub(super) left: bool,
    pub(super) right: bool,
    pub(super) middle: bool,
}

impl MouseState {
    /// Plays what changed since `before`: a move, then the presses, then the releases.
    pub(super) fn play(self, before: Self, replayer: &mut Replayer) -> Result<(), &'static str> {
        let newly_held = |old: Self, new: Self| {
            let buttons = [Left, Right, Middle].into_iter();
            buttons.filter(move |&button| new.holds(button) && !old.holds(button))
        };
        let presses = newly_held(before, self).map(MouseCode::Press);
        let releases = newly_held(self, before).map(MouseCode::Release);
        let mut codes = [MouseCode::Move].into_iter().chain(presses).chain(releases);
        codes.try_for_each(|code| replayer.play(MouseEvent::new(self.at, code, self.pixel)))
    }

    fn holds(self, button: MouseButton) -> bool {
        match button {
            Left => self.left,
            Right => self.right,
            _ => self.middle,
        }
    }
}
