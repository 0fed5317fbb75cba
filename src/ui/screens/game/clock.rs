//! A game's time, which is the app's time less every pause.

use crate::play::{Millis, Session};
use crate::records::SaveState;
use crate::ui::AppState;

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// The app's time and the session's when the clock last started, for as long as it runs.
    started: Option<(Millis, Millis)>,
}

impl Clock {
    pub(super) fn now(&self, session: &Session, state: &AppState) -> Millis {
        match self.started {
            Some((app_time, session_time)) => session_time + (state.now - app_time),
            None => session.now(),
        }
    }

    /// Returns whether that started or stopped the clock.
    pub(super) fn set_running(&mut self, runs: bool, session: &Session, state: &AppState) -> bool {
        let is_a_change = runs != self.started.is_some();
        if is_a_change {
            self.started = runs.then_some((state.now, session.now()));
        }
        is_a_change
    }

    pub(super) fn save_state(&self) -> SaveState {
        match self.started {
            Some(_) => SaveState::Running,
            None => SaveState::Stopped,
        }
    }
}
