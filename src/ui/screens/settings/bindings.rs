//! Changing which keys or pad buttons do what.

use strum::VariantArray;

use crate::config::Edit;
use crate::gfx::Role;
use crate::input::{Action, Key};
use crate::play::Millis;
use crate::sound::Cue;
use crate::ui::screens::dialog::Dialog;
use crate::ui::widgets::{Menu, Prompt, Row, meter, page};
use crate::ui::{Align, Context, Message, Painter, Press, Reply, Screen, World};

pub(super) struct Rebinding {
    pad: bool,
    menu: Menu,
}

/// Waits for one press. Any button may be wanted, so time is the way out.
struct Capture {
    action: Action,
    pad: bool,
    keep_others: bool,
    deadline: Millis,
}

const CAPTURE_TIME: Millis = 4_000;

pub(in crate::ui::screens) fn action_label(action: Action) -> &'static str {
    match action {
        Action::Up => "Up",
        Action::Down => "Down",
        Action::Left => "Left",
        Action::Right => "Right",
        Action::Dig => "Dig",
        Action::Flag => "Flag",
        Action::Chord => "Chord",
        Action::Jump => "Next number",
        Action::Hint => "Hint",
        Action::Odds => "Odds",
        Action::ZoomIn => "Zoom in",
        Action::ZoomOut => "Zoom out",
        Action::Pause => "Pause",
        Action::Restart => "New game",
        Action::Confirm => "Menu: select",
        Action::Back => "Menu: back",
        Action::Fullscreen => "Fullscreen",
        Action::Mute => "Mute",
        Action::Quit => "Quit",
    }
}

pub(in crate::ui::screens) fn buttons_label(world: &World, action: Action, pad: bool) -> String {
    let config = world.config();
    let names: Vec<String> = match pad {
        true => config
            .pad
            .buttons(action)
            .iter()
            .map(|&button| world.swapped(button).short_name())
            .collect(),
        false => config
            .keys
            .buttons(action)
            .iter()
            .map(|&key| world.key_label(key))
            .collect(),
    };
    if names.is_empty() {
        "none".to_owned()
    } else {
        names.join(", ")
    }
}

impl Rebinding {
    pub(super) fn new(pad: bool) -> Self {
        Self {
            pad,
            menu: Menu::default(),
        }
    }

    /// `None` is the row that resets them all.
    fn rows(&self, world: &World) -> Vec<Row<Option<Action>>> {
        let row = |&action| {
            Row::new(Some(action), action_label(action))
                .note(buttons_label(world, action, self.pad))
        };
        let reset = Row::new(None, "Reset them all").role(Role::Danger);
        Action::VARIANTS.iter().map(row).chain([reset]).collect()
    }

    fn capture(&self, action: Action, keep_others: bool, cx: &mut Context) {
        let deadline = cx.world.now + CAPTURE_TIME;
        cx.open(Capture {
            action,
            pad: self.pad,
            keep_others,
            deadline,
        });
    }
}

impl Screen for Rebinding {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let rows = self.rows(&cx.world);
        match (&message, self.menu.current(&rows)) {
            (Message::Action(Action::Jump), Some(&Some(action))) => self.capture(action, true, cx),
            (Message::Reply(Reply::Yes), _) => cx.edit(if self.pad {
                Edit::ResetPad
            } else {
                Edit::ResetKeys
            }),
            _ => match self
                .menu
                .handle(&rows, &message, cx)
                .map(|picked| picked.id)
            {
                Some(Some(action)) => self.capture(action, false, cx),
                Some(None) => {
                    let dialog =
                        Dialog::new("Reset?", "Every action goes back to its usual buttons.");
                    cx.open(dialog.or("KEEP MINE").option("RESET", Reply::Yes));
                }
                None => {}
            },
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        self.menu.draw_page(
            painter,
            world,
            if self.pad { "Pad buttons" } else { "Keys" },
            &self.rows(world),
        );
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        vec![
            Prompt(Action::Confirm, "SET"),
            Prompt(Action::Jump, "ADD"),
            Prompt(Action::Back, "BACK"),
        ]
    }
}

/// The actions whose buttons an edit changes.
fn moved(edit: &Edit) -> Vec<Action> {
    match edit {
        Edit::BindKeys(changes) => changes.iter().map(|change| change.0).collect(),
        Edit::BindPad(changes) => changes.iter().map(|change| change.0).collect(),
        _ => Vec::new(),
    }
}

impl Screen for Capture {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if matches!(message, Message::Tick) && cx.world.now >= self.deadline {
            cx.back();
        }
    }

    fn intercept(&mut self, press: Press, cx: &mut Context) -> bool {
        let config = cx.world.config();
        // Escape is how people give up on a prompt, so it binds only to a way out.
        let is_a_way_out = matches!(self.action, Action::Back | Action::Pause | Action::Quit);
        let edit = match press {
            Press::Key(key, _) if !self.pad && (key != Key::ESCAPE || is_a_way_out) => config
                .keys
                .rebound(self.action, key, self.keep_others)
                .map(Edit::BindKeys),
            Press::Pad(button) if self.pad => config
                .pad
                .rebound(self.action, button, self.keep_others)
                .map(Edit::BindPad),
            _ => {
                cx.back();
                return true;
            }
        };
        match edit {
            Ok(edit) => {
                cx.sound(Cue::Select);
                let others = moved(&edit)
                    .into_iter()
                    .filter(|&other| other != self.action);
                cx.edit(edit);
                for other in others {
                    let buttons = buttons_label(&cx.world, other, self.pad);
                    cx.notify(format!("{} is now: {buttons}.", action_label(other)));
                }
            }
            Err(reason) => {
                cx.sound(Cue::Refuse);
                cx.notify(reason);
            }
        }
        cx.close();
        true
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        let mut room = page(painter, world, action_label(self.action), |_| 54);
        let ask = if self.pad {
            "Press a button"
        } else {
            "Press a key"
        };
        painter.heading(ask, room.cut_top(24), Role::Text);
        painter.text(
            "or wait to leave it as it is.",
            room.cut_top(14),
            Align::Centre,
            Role::TextDim,
        );
        let left = self.deadline.saturating_sub(world.now) as f32 / CAPTURE_TIME as f32;
        meter(painter, room.inset(20, 4), left, Role::Led);
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        Vec::new()
    }

    fn next_change(&self, world: &World) -> Option<Millis> {
        Some(world.now)
    }
}
