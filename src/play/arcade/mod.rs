//! Runs: courses of stages, played with lives, a fuse and a combo.

mod combo;
mod course;
mod deal;
mod fuse;
mod goal;
mod puzzle;
mod run;
mod script;
mod site;
mod stage;
#[cfg(test)]
mod tests;

pub(crate) use course::{Course, scoring_card};
pub(crate) use run::{Phase, Run};
pub(crate) use stage::{GoalKind, Stage};

/// Every time in a run is counted in ticks.
const SECOND: u32 = super::TICKS_PER_SECOND as u32;
