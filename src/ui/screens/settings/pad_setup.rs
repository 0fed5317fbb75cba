//! Learns a joystick's buttons, using nothing but that joystick.

use crate::gfx::Role;
use crate::input::{Action, Joystick, JoystickInput, PadId};
use crate::sound::Cue;
use crate::ui::widgets::{Prompt, meter, page};
use crate::ui::{Align, AppState, Context, Effect, Message, Painter, Press, Screen};

pub(crate) struct PadSetup {
    pad: PadId,
    joystick: Joystick,
    /// The input given for each of the `BUTTONS` so far, or `None` if the player skipped it.
    answers: Vec<Option<JoystickInput>>,
}

/// The buttons to ask for: SDL's name for each, and its name on screen.
const BUTTONS: [(&str, &str); 12] = [
    ("dpup", "UP"),
    ("dpdown", "DOWN"),
    ("dpleft", "LEFT"),
    ("dpright", "RIGHT"),
    ("a", "A: DIG"),
    ("b", "B: FLAG"),
    ("start", "START"),
    ("back", "SELECT"),
    ("x", "X: JUMP"),
    ("y", "Y: HINT"),
    ("leftshoulder", "L"),
    ("rightshoulder", "R"),
];
/// How many of the first `BUTTONS` cannot be skipped.
const REQUIRED: usize = 7;

impl PadSetup {
    pub(crate) fn new(pad: PadId, joystick: Joystick) -> Self {
        Self {
            pad,
            joystick,
            answers: Vec::new(),
        }
    }
}

impl Screen for PadSetup {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if let Message::Action(Action::Back) | Message::Interrupted = message {
            cx.back();
        }
    }

    fn intercept(&mut self, press: Press, cx: &mut Context) -> bool {
        let Press::Joystick(pad, input) = press else {
            return false;
        };
        if pad != self.pad {
            return true;
        }
        let is_used = self.answers.contains(&Some(input));
        if is_used && self.answers.len() < REQUIRED {
            // Pressing a button twice starts again, since a handheld has no other way to undo.
            self.answers.clear();
            cx.sound(Cue::Refuse);
            return true;
        }
        self.answers.push((!is_used).then_some(input));
        cx.sound(Cue::Select);
        if self.answers.len() == BUTTONS.len() {
            let inputs = BUTTONS.iter().zip(&self.answers);
            let inputs = inputs.filter_map(|(&(name, _), &input)| Some((name, input?)));
            cx.effects
                .push(Effect::MapPad(self.joystick.mapping(inputs)));
            cx.close();
        }
        true
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        let step = self.answers.len().min(BUTTONS.len() - 1);
        let mut room = page(painter, state, "New pad", |_| 112);
        painter.text(
            &self.joystick.name,
            room.cut_top(14),
            Align::Centre,
            Role::TextDim,
        );
        painter.text(
            "Press the button for",
            room.cut_top(20),
            Align::Centre,
            Role::Text,
        );
        painter.big_text(
            BUTTONS[step].1,
            room.cut_top(32),
            Align::Centre,
            Role::Accent,
            3,
        );
        meter(
            painter,
            room.cut_top(18).inset(20, 5),
            step as f32 / BUTTONS.len() as f32,
            Role::Led,
        );
        let way_out = match step {
            0 => "",
            1..REQUIRED => "Slipped? Press UP to start again.",
            _ => "No such button? Press A to skip it.",
        };
        painter.text(way_out, room, Align::Centre, Role::TextDim);
    }

    /// CANCEL needs a keyboard or a pointer. A fullscreen game may be on a handheld, which has
    /// only the joystick that is being set up.
    fn prompts(&self, state: &AppState) -> Vec<Prompt> {
        let can_cancel = !state.fullscreen || state.device.is_pointer();
        Vec::from_iter(can_cancel.then_some(Prompt(Action::Back, "CANCEL")))
    }
}
