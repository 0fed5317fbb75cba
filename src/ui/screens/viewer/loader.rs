//! Fetching a stored replay.

use crate::play::GameId;
use crate::ui::{Answer, Context, Message, Route, Ticket};

/// Fetches a stored replay for a screen, and opens it when it comes.
#[derive(Default)]
pub(in crate::ui::screens) struct ReplayLoader(Option<Ticket>);

impl ReplayLoader {
    pub(in crate::ui::screens) fn load(&mut self, id: GameId, cx: &mut Context) {
        self.0 = Some(cx.load_replay(id));
    }

    pub(in crate::ui::screens) fn handle(&mut self, message: &Message, cx: &mut Context) {
        match message {
            Message::Answer(ticket, Answer::Replay(replay)) if self.0 == Some(*ticket) => {
                match replay {
                    Ok(recording) => cx.go(Route::Watch(recording.clone())),
                    Err(cause) => cx.notify(cause),
                }
            }
            Message::Covered => self.0 = None,
            _ => {}
        }
    }
}
