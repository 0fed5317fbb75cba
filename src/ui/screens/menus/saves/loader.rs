//! Takes a saved game from the disk.

use crate::play::{GameId, Plan, Session};
use crate::records::{Save, SaveState};
use crate::ui::screens::game::{self, GameScreen};
use crate::ui::widgets::{Prompt, backdrop};
use crate::ui::{Answer, AppState, Context, Message, Painter, Press, Route, Screen, Ticket};

/// Waits while a saved game is taken from the disk, where another window may have changed it.
pub(crate) struct SaveLoader {
    id: GameId,
    ticket: Ticket,
    /// If there is one, the saved game is given up and this game starts instead.
    successor: Option<Plan>,
}

impl SaveLoader {
    pub(crate) fn new(id: GameId, successor: Option<Plan>, cx: &mut Context) -> Self {
        let ticket = cx.claim_save(id);
        Self {
            id,
            ticket,
            successor,
        }
    }

    fn take(&self, save: Result<Box<Save>, String>, cx: &mut Context) {
        cx.state.saves.retain(|save| save.id != self.id);
        match (save, &self.successor) {
            (Ok(save), None) => {
                let game = GameScreen::resume(&save, cx);
                cx.open_instead(game);
            }
            (Err(cause), None) => {
                cx.notify(cause);
                cx.close();
            }
            (save, Some(plan)) => {
                match save {
                    Ok(save) if save.state == SaveState::Recorded => cx.discard_save(self.id),
                    Ok(save) => game::give_up(&mut Session::restored(&save.recording), cx),
                    Err(_) => {}
                }
                cx.go_instead(Route::Play(plan.clone()));
            }
        }
    }
}

impl Screen for SaveLoader {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if let Message::Answer(ticket, Answer::Save(save)) = message
            && ticket == self.ticket
        {
            self.take(save, cx);
        }
    }

    /// A press must open nothing over this screen, or the answer would go there and be lost.
    fn intercept(&mut self, _: Press, _: &mut Context) -> bool {
        true
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        backdrop(painter, state);
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        Vec::new()
    }
}
