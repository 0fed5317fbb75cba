//! A run from its first card to its end.

mod choices;
mod flow;
mod queries;
mod state;
mod transitions;

pub(crate) use state::{Phase, Run, RunChoice};
