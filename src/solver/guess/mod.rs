//! Chooses where to dig when nothing is certain, for the bot and for hints.

mod candidates;
mod danger;
mod endgame;
mod fifty_fifties;
mod guesser;
mod layouts;
mod lookahead;

pub(super) use guesser::Guesser;
