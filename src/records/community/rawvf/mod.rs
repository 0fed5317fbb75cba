//! RAWVF: a replay as text, in which a game is a list of mouse events.

mod event;
mod read;
mod write;

pub(super) use read::{read, recognises};
pub(super) use write::write;
