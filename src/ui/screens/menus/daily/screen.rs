//! Chooses a day's board, and explains that only one attempt ranks before the clock starts.

use jiff::civil::Date;

use super::{calendar, share};
use crate::gfx::{Rect, Role, Sheet, font};
use crate::input::Action;
use crate::play::{self, GameId, Plan, Setup, seconds};
use crate::records::{DailyResult, SaveSummary};
use crate::sound::Cue;
use crate::ui::widgets::{Paint, Picture, Prompt, ROW, card_face, page_of_width, paragraph_height};
use crate::ui::{Align, AppState, Context, Message, Painter, Route, Screen, Target};

#[derive(Default)]
pub(crate) struct Daily {
    /// With none chosen the screen stays on today, even over midnight.
    past_day: Option<Date>,
    is_copied: bool,
}

/// The item number of the play button, after the days. It is an item and not an action so that the
/// second half of a double click on the title cannot press it.
const BUTTON: usize = 32;
const INVITATION: &str = "One no-guess board, the same for everyone. Only your first attempt ranks, and the clock starts at once.";

impl Daily {
    fn day(&self, state: &AppState) -> Date {
        self.past_day.unwrap_or(state.today)
    }

    fn save<'a>(&self, state: &'a AppState) -> Option<&'a SaveSummary> {
        let setup = Setup::Daily(self.day(state));
        state.saves.iter().find(|save| save.setup == setup)
    }

    /// A sentence on the day's result so far, and the button's label.
    fn standing(&self, state: &AppState) -> (String, &'static str) {
        let day = self.day(state);
        let next = match self.past_day {
            None => "Come back tomorrow!",
            Some(_) => "A past day can be played, but does not rank.",
        };
        let outcome = match state.records.daily(day) {
            _ if self.save(state).is_some() => return ("Your game is waiting.".into(), "CONTINUE"),
            _ if self.is_copied => "Your result is copied.".to_owned(),
            Some(DailyResult::Won(time)) => format!("Cleared in {}.", seconds(time)),
            _ if state.records.was_cleared_in_practice(day) => "Cleared in practice.".to_owned(),
            Some(_) => "The day's attempt is used.".to_owned(),
            None if self.past_day.is_some() => "Not played.".to_owned(),
            None => return (INVITATION.into(), "PLAY"),
        };
        (format!("{outcome} {next}"), "PRACTISE")
    }

    fn route(&self, state: &AppState) -> Route {
        match (self.save(state), self.past_day) {
            (Some(save), _) => Route::Resume(save.id),
            (None, None) => Route::Play(Plan::Fresh(Setup::Daily(state.today))),
            (None, Some(day)) => {
                let game = play::daily(GameId(0), day, state.config().game.rules);
                Route::Play(Plan::Practice(Box::new(game)))
            }
        }
    }

    fn result(&self, state: &AppState) -> Option<String> {
        share::result(self.day(state), &state.records).filter(|_| self.save(state).is_none())
    }

    fn draw_side(&self, painter: &mut Painter, state: &AppState, mut room: Rect) {
        let zoom = if state.is_roomy() { 2 } else { 1 };
        let picture = room.cut_top(40 * zoom + 4).centred(64 * zoom, 40 * zoom);
        Picture::Art(Sheet::Menu, "daily").draw(painter, picture);
        let day = self.day(state);
        let weekday = self
            .past_day
            .map_or("today".into(), |it| it.strftime("%A").to_string());
        let mut words = room.centred(room.w, 4 * ROW + 18);
        painter.text(
            &weekday.to_uppercase(),
            words.cut_top(ROW),
            Align::Centre,
            Role::TextDim,
        );
        painter.headline(&day.to_string(), words.cut_top(18), Paint::Gold);
        words.cut_top(ROW / 2);
        let records = &state.records;
        let streaks = [
            format!("STREAK {}", records.daily_streak(state.today)),
            format!("BEST {}", records.best_daily_streak()),
        ];
        for streak in streaks {
            painter.text(&streak, words.cut_top(ROW), Align::Centre, Role::Accent);
        }
    }
}

impl Screen for Daily {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let day = self.day(&cx.state);
        match message {
            Message::Action(Action::Back) => cx.back(),
            Message::Action(Action::Confirm) | Message::Pick(BUTTON, _) => {
                self.is_copied = false;
                cx.sound(Cue::Select);
                cx.go(self.route(&cx.state));
            }
            Message::Action(Action::Hint) => {
                if let Some(result) = self.result(&cx.state) {
                    self.is_copied = true;
                    cx.copy(result);
                }
            }
            _ => {
                if let Some(wanted) = calendar::moved(day, &message) {
                    self.past_day = Some(wanted).filter(|&it| it < cx.state.today);
                }
                if self.day(&cx.state) != day {
                    self.is_copied = false;
                    cx.sound(Cue::Cursor);
                }
            }
        }
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        let (width, cell_height, gap) = if state.is_roomy() {
            (360, 22, 8)
        } else {
            (284, 16, 4)
        };
        // The page keeps one size on every day, so that no click target moves.
        let text_height = |width| paragraph_height(INVITATION, width).max(2 * font::LINE);
        let mut room = page_of_width(painter, state, "Daily board", width, |width| {
            calendar::height(cell_height) + text_height(width) + ROW + 2 * gap
        });
        let (text, label) = self.standing(state);
        let button = card_face(painter, room.cut_bottom(ROW), true);
        painter.hotspot_with_id(button, Target::Item(BUTTON, 0), &"Play");
        painter.text(label, button, Align::Centre, Role::OnAccent);
        room.cut_bottom(gap);
        let place = room.cut_bottom(text_height(room.w));
        painter.paragraph(&text, place, Align::Centre, Role::Text);
        room.cut_bottom(gap);
        let month = room.cut_right(room.w * 3 / 5 / 7 * 7);
        calendar::draw(painter, state, month, self.day(state));
        self.draw_side(painter, state, room);
    }

    fn prompts(&self, state: &AppState) -> Vec<Prompt> {
        let mut prompts = vec![Prompt(Action::Confirm, "SELECT")];
        prompts.extend(
            self.result(state)
                .map(|_| Prompt(Action::Hint, "COPY RESULT")),
        );
        prompts.extend([
            Prompt(Action::Right, "DAY"),
            Prompt(Action::ZoomOut, "MONTH"),
            Prompt(Action::Back, "BACK"),
        ]);
        prompts
    }
}
