//! Other programs store a game as mouse events. Every format is read and written through here.

mod event;
mod playback;
mod script;

pub(super) use event::{Code, Event};
pub(super) use playback::{Playback, other_game, rules};
pub(super) use script::{ExportMode, Script};
