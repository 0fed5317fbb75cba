//! The guesses and mistakes that the timeline marks, as the solver finds them.

use std::sync::Arc;

use crate::play::{Millis, Moment, Recording};
use crate::ui::{Answer, AppState, Context, Job, Message, ReviewProgress, Ticket};

/// The review runs only while the viewer is on top, so that no hint or deal waits behind it.
#[derive(Default)]
pub(super) struct Marks {
    pub(super) moments: Vec<Moment>,
    /// Dropping this cancels the review.
    running: Option<(Ticket, Arc<ReviewProgress>)>,
    is_complete: bool,
}

/// A viewer that is stopped looks for new marks this often.
const REFRESH: Millis = 250;

impl Marks {
    pub(super) fn handle(&mut self, message: &Message, game: &Arc<Recording>, cx: &mut Context) {
        match (message, &self.running) {
            (Message::Shown, None) if !self.is_complete => {
                let progress = Arc::<ReviewProgress>::default();
                let ticket = cx.start(Job::Review(game.clone(), progress.clone()));
                self.running = Some((ticket, progress));
            }
            (Message::Tick, Some((_, progress))) => progress.add_to(&mut self.moments),
            (Message::Covered, _) => self.running = None,
            (Message::Answer(ticket, Answer::Review(all)), Some((wanted, _)))
                if ticket == wanted =>
            {
                self.moments.clone_from(all);
                (self.running, self.is_complete) = (None, true);
            }
            _ => {}
        }
    }

    pub(super) fn next_change(&self, state: &AppState) -> Option<Millis> {
        self.running.as_ref().map(|_| state.now + REFRESH)
    }
}
