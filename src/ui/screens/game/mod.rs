//! A live game, from the first dig to the result.

mod aftermath;
mod choosing;
mod command;
mod deal;
mod hints;
mod keeper;
mod last_chance;
mod marshal;
mod placement;
mod playing;
mod run;
mod scorecard;
mod screen;
mod start;
mod state;

pub(super) use keeper::finish;
pub(super) use start::kind_of;
pub(super) use state::Game;
