//! Turns gestures into the inputs of a run's choices.

use crate::input::Action;
use crate::play::{Input, Run, Session};
use crate::ui::Message;
use crate::ui::widgets::cycle;

pub(super) fn inputs(message: &Message, session: &Session) -> Vec<Input> {
    let Some((choice, focus)) = session.run().and_then(Run::choice) else {
        return Vec::new();
    };
    let turn_to = |option: usize| Input::Focus(option as u8);
    match *message {
        Message::Direction(direction) => {
            vec![turn_to(cycle(
                focus,
                (direction.dx + direction.dy).signum(),
                choice.options(),
            ))]
        }
        Message::Hover(option) if option != focus => vec![turn_to(option)],
        Message::Pick(option, _) => vec![turn_to(option), Input::Choose],
        Message::Action(Action::Confirm) => vec![Input::Choose],
        _ if message.is_press() && choice.options() == 1 => vec![Input::Choose],
        _ => Vec::new(),
    }
}
