//! From keys, buttons, sticks, fingers and mice to what the player meant.

mod action;
mod mouse;

pub(crate) use action::{Action, Scope};
pub(crate) use mouse::{Mouse, MouseButton, OpenOn, Preview};
