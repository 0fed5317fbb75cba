//! From keys, buttons, sticks, fingers and mice to what the player meant.

mod action;
mod bindings;
mod key;
mod mouse;
mod pad_button;

pub(crate) use action::{Action, Scope};
pub(crate) use bindings::{Bindings, Conflict};
pub(crate) use key::Key;
pub(crate) use mouse::{Mouse, MouseButton, OpenOn, Preview};
pub(crate) use pad_button::PadButton;
