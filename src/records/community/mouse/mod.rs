//! Other programs store a game as mouse events. Every format is read and written through here.

mod event;
mod replayer;
mod script;

pub(super) use event::{MouseCode, MouseEvent};
pub(super) use replayer::{Replayer, other_game, rules};
pub(super) use script::{ExportMode, MouseScript};
