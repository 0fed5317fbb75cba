//! Initials, names and numbers, by keyboard or from a grid of letters.

use crate::gfx::{Point, Rect, Role, Sheet, font};
use crate::input::{Action, Key, Scope};
use crate::play::Millis;
use crate::sound::Cue;
use crate::ui::widgets::{Grid, Movement, Paint, Prompt, Ranking, Selection, page, well};
use crate::ui::{Align, AppState, Context, Message, Painter, Press, Reply, Screen, Target};

pub(crate) struct TextEntry {
    title: &'static str,
    text: String,
    longest: usize,
    buttons: Vec<KeypadKey>,
    selection: Selection,
    /// The text is still the suggested one, which the first letter typed replaces.
    is_suggested: bool,
    /// The high score that the initials are for.
    ranking: Option<Ranking>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum KeypadKey {
    Letter(char),
    Delete,
    Done,
}

const DIGITS: &str = "1234567890";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890-. ";
const COLUMNS: usize = 10;
const RANKING_HEIGHT: i32 = 60;
const KEY_HEIGHT: i32 = 18;

#[derive(Debug)]
pub(crate) struct Typed(pub(crate) String);

impl TextEntry {
    pub(crate) fn initials(last: &str, ranking: Option<Ranking>) -> Self {
        Self {
            ranking,
            ..Self::new("Your initials", last, 3, &LETTERS[..38])
        }
    }

    pub(crate) fn name(name: &str) -> Self {
        Self::new("Name", name, 16, &LETTERS.replace('.', ""))
    }

    pub(crate) fn number(title: &'static str, number: u32) -> Self {
        Self::new(title, &number.to_string(), 6, DIGITS)
    }

    fn new(title: &'static str, suggested: &str, longest: usize, letters: &str) -> Self {
        let mut buttons: Vec<_> = letters.chars().map(KeypadKey::Letter).collect();
        buttons.extend([KeypadKey::Delete, KeypadKey::Done]);
        Self {
            title,
            text: suggested.to_owned(),
            longest,
            selection: Selection::at(buttons.len() - 1),
            buttons,
            is_suggested: true,
            ranking: None,
        }
    }

    fn press(&mut self, button: KeypadKey, cx: &mut Context) {
        let length = self.text.chars().count();
        match button {
            KeypadKey::Done if self.text.trim().is_empty() => cx.sound(Cue::Refuse),
            KeypadKey::Done => {
                cx.sound(Cue::Select);
                cx.reply(Reply::new(Typed(self.text.trim().to_owned())));
            }
            KeypadKey::Delete => {
                self.text.pop();
                cx.sound(Cue::Unflag);
            }
            KeypadKey::Letter(_) if length >= self.longest && !self.is_suggested => {
                cx.sound(Cue::Refuse)
            }
            KeypadKey::Letter(letter) => {
                if self.is_suggested {
                    self.text.clear();
                }
                self.text.push(letter);
                cx.sound(Cue::Flag);
                if self.text.chars().count() == self.longest {
                    self.selection = Selection::at(self.buttons.len() - 1);
                }
            }
        }
        self.is_suggested = false;
    }

    fn grid(&self) -> Grid {
        Grid::new(self.buttons.len(), COLUMNS, Movement::Keypad)
    }

    fn selected(&self) -> KeypadKey {
        self.buttons[self.selection.index(self.buttons.len())]
    }

    fn draw_text(&self, painter: &mut Painter, room: Rect) {
        let role = if self.is_suggested {
            Role::TextDim
        } else {
            Role::Text
        };
        if self.longest > 3 {
            let inside = well(painter, room.inset(0, 5), Role::Panel);
            return painter.heading(&self.text, inside, role);
        }
        let mut slots = room.centred(3 * 36, room.h);
        let mut letters = self.text.chars();
        for _ in 0..self.longest {
            let mut slot = slots.cut_left(36).inset(3, 0);
            let letter = letters.next();
            painter.fill(
                slot.cut_bottom(2),
                if letter.is_some() {
                    Role::Accent
                } else {
                    Role::TextDim
                },
            );
            painter.headline(&String::from_iter(letter), slot, Paint::Gold);
        }
    }
}

fn draw_ranking(painter: &mut Painter, state: &AppState, rect: Rect, ranking: &Ranking) {
    let mut room = well(painter, rect, Role::Floor);
    let tick = if state.config().display.effects {
        state.tick()
    } else {
        40
    };
    let side = if room.w > 260 { 52 } else { 30 };
    painter.rank_badge(ranking.rank, room.cut_right(side));
    let stand = room.cut_left(52);
    painter.art(
        Sheet::Cast,
        "victory",
        tick,
        Point::new(stand.centre().x, stand.bottom() - 2),
    );
    painter.sparkles(rect.inset(6, 6), tick);
    room = room.inset(0, 3);
    painter.headline(&ranking.result, room.cut_top(32), Paint::Gold);
    painter.paragraph(&ranking.sentence(), room, Align::Centre, Role::Accent);
}

impl Screen for TextEntry {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Direction(_) | Message::Hover(_) => {
                let grid = self.grid();
                self.selection.move_cursor(&grid, &message, &cx.state);
                if let Message::Direction(_) = message {
                    cx.sound(Cue::Cursor);
                }
            }
            Message::Pick(index, _) if index < self.buttons.len() => {
                self.press(self.buttons[index], cx)
            }
            Message::Action(Action::Confirm) => self.press(self.selected(), cx),
            Message::Action(Action::Pause) => self.press(KeypadKey::Done, cx),
            Message::Action(Action::Jump) => self.press(KeypadKey::Delete, cx),
            Message::Action(Action::Back) => cx.back(),
            // What has been typed is kept, though there was no time to confirm it.
            Message::Quitting if !self.is_suggested => self.press(KeypadKey::Done, cx),
            _ => {}
        }
    }

    /// Letters type, unless they are a handheld's confirm and back buttons.
    fn intercept(&mut self, press: Press, cx: &mut Context) -> bool {
        let Press::Key(key, letter) = press else {
            return false;
        };
        let bound = cx.state.config().keys.action(key, Scope::Menu);
        let is_a_button = matches!(bound, Some(Action::Confirm | Action::Back));
        let button = match letter.map(KeypadKey::Letter) {
            _ if key == Key::BACKSPACE => KeypadKey::Delete,
            Some(letter) if !is_a_button && self.buttons.contains(&letter) => letter,
            _ => return false,
        };
        self.press(button, cx);
        self.selection = Selection::at(self.buttons.len() - 1);
        true
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        let rows = self.buttons.len().div_ceil(COLUMNS) as i32;
        let above = self.ranking.as_ref().map_or(0, |_| RANKING_HEIGHT + 4);
        let mut room = page(painter, state, self.title, |_| {
            above + 44 + rows * KEY_HEIGHT
        });
        if let Some(ranking) = &self.ranking {
            draw_ranking(
                painter,
                state,
                room.cut_top(above).cut_top(RANKING_HEIGHT),
                ranking,
            );
        }
        self.draw_text(painter, room.cut_top(36));
        room.cut_top(8);
        let width = room.w / COLUMNS as i32;
        let keys = room
            .centred(width * COLUMNS as i32, room.h)
            .cut_top(rows * KEY_HEIGHT);
        for (index, key) in self.grid().cells(keys).enumerate() {
            let button = self.buttons[index];
            painter.hotspot_with_id(key, Target::Item(index, 0), &button);
            let (label, role) = match button {
                KeypadKey::Letter(' ') => ("_".to_owned(), Role::Text),
                KeypadKey::Letter(letter) => (letter.to_string(), Role::Text),
                KeypadKey::Delete if width > font::width("DEL") + 4 => {
                    ("DEL".to_owned(), Role::Danger)
                }
                KeypadKey::Delete => ("◀".to_owned(), Role::Danger),
                KeypadKey::Done => ("OK".to_owned(), Role::Good),
            };
            let face = key.inset(1, 1);
            if button == self.selected() {
                painter.fill(face, Role::Accent);
                painter.text(&label, face, Align::Centre, Role::OnAccent);
            } else {
                painter.bevel(face, 1, Role::PanelLight, Role::PanelShade);
                painter.text(&label, face, Align::Centre, role);
            }
        }
    }

    fn next_change(&self, state: &AppState) -> Option<Millis> {
        (self.ranking.is_some() && state.config().display.effects).then_some(state.now + 60)
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        let confirm = if self.selected() == KeypadKey::Done {
            "DONE"
        } else {
            "PRESS"
        };
        vec![
            Prompt(Action::Confirm, confirm),
            Prompt(Action::Jump, "DELETE"),
            Prompt(Action::Back, "BACK"),
        ]
    }
}
