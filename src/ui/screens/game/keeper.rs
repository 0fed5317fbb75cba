//! Decides when a game in progress is written to disk.

use crate::play::{Millis, Session};
use crate::records::{Change, Finished, Save, Slot};
use crate::ui::Context;

#[derive(Debug, Default)]
pub(super) struct Keeper {
    /// When the moves not yet saved must be.
    due: Option<Millis>,
    on_disk: OnDisk,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum OnDisk {
    #[default]
    Nothing,
    /// A save that says the game stopped there, and so may still rank.
    Stopped,
    Running,
}

/// Moves within this time share one write.
const DELAY: Millis = 2_000;

impl Keeper {
    pub(super) fn moved(&mut self, now: Millis) {
        self.due.get_or_insert(now + DELAY);
    }

    pub(super) fn tick(&mut self, session: &Session, cx: &mut Context) {
        if self.due.is_some_and(|due| cx.world.now >= due) {
            self.write(session, OnDisk::Running, cx);
        }
    }

    /// The clock has stopped, for a pause or for good.
    pub(super) fn rest(&mut self, session: &Session, cx: &mut Context) {
        if self.on_disk != OnDisk::Stopped || self.due.is_some() {
            self.write(session, OnDisk::Stopped, cx);
        }
    }

    /// The clock is running, so any kill from here on must show.
    pub(super) fn wake(&mut self, session: &Session, cx: &mut Context) {
        if self.on_disk != OnDisk::Running {
            self.write(session, OnDisk::Running, cx);
        }
    }

    fn write(&mut self, session: &Session, on_disk: OnDisk, cx: &mut Context) {
        *self = Self { due: None, on_disk };
        if !session.is_under_way() {
            return;
        }
        let recording = session.recording().clone();
        let ousted = cx.world.save(Slot::of(&recording));
        if let Some(ousted) = ousted.filter(|save| save.recording.id != recording.id) {
            finish(&Session::restored(&ousted.recording), cx);
        }
        let clean = on_disk == OnDisk::Stopped;
        cx.save(Save { recording, clean });
    }
}

/// Files a game that has ended or been given up, and drops its save.
pub(super) fn finish(session: &Session, cx: &mut Context) -> Finished {
    let id = session.recording().id;
    cx.world.saves.retain(|save| save.recording.id != id);
    let game = Finished::new(session, cx.world.today);
    cx.record(Change::Finish(game.clone()));
    game
}
