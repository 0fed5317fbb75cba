//! Hands a game in progress to the storage thread.

use crate::play::Session;
use crate::records::{Change, Finished, Save};
use crate::ui::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    /// A kill from here on must show.
    Running,
    /// The save says that the game stopped there, so it may still rank.
    Stopped,
}

pub(super) fn save(session: &Session, clock: Clock, cx: &mut Context) {
    if session.is_under_way() {
        cx.save(Save {
            recording: session.recording().clone(),
            clean: clock == Clock::Stopped,
        });
    }
}

/// Files a game that has ended or been given up, and drops its save.
pub(in crate::ui::screens) fn finish(session: &Session, cx: &mut Context) -> Finished {
    let id = session.recording().id;
    cx.world.saves.retain(|save| save.recording.id != id);
    let game = Finished::new(session, cx.world.today);
    cx.record(Change::Finish(game.clone()));
    game
}
