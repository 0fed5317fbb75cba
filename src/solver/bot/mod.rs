//! Plays whole games: by logic alone, or guessing where it must.

mod guess;
mod playout;

pub(crate) use guess::bot_wins;
pub(crate) use playout::{Content, Playout, clears};
