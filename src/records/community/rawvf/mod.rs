//! RAWVF: a replay as text, in which a game is a list of mouse events.

mod heading;
mod line;
mod read;
mod write;

pub(super) use heading::recognises;
pub(super) use read::read;
pub(super) use write::write;
