//! Keeps a press that was meant for the last screen from acting on the next.

use super::Message;
use crate::input::{Action, Scope};
use crate::play::Millis;

#[derive(Debug, Default)]
pub(crate) struct InputGuard {
    blocks_until: Millis,
    was_raised: bool,
}

impl InputGuard {
    /// Something new is on screen. Presses are dropped for `time`, which may be zero, and the
    /// second half of a double click is dropped in any case.
    pub(crate) fn raise(&mut self, now: Millis, time: Millis) {
        self.blocks_until = now + time;
        self.was_raised = true;
    }

    /// Whether the guard has been raised since this was last asked.
    pub(crate) fn take_raised(&mut self) -> bool {
        std::mem::take(&mut self.was_raised)
    }

    pub(crate) fn blocks(&self, message: &Message, scope: Scope, now: Millis) -> bool {
        let is_guarded = match message {
            // Nobody presses these by accident in the rush of play.
            Message::Action(Action::Restart | Action::Undo) => false,
            Message::Action(_) if scope == Scope::Menu => true,
            _ => message.acts_on_a_cell(),
        };
        is_guarded && now < self.blocks_until
    }
}
