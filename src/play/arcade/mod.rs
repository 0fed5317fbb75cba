//! The arcade mode: a run of stages, with lives, a fuse and a combo.

mod combo;
mod crossing;
mod deal;
mod event;
mod fuse;
mod puzzle;
mod run;
mod score;
mod stage;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use event::RunEvent;
pub(crate) use run::{Phase, Run};
pub(crate) use score::scoring_card;
pub(crate) use stage::StageKind;

/// In ticks, the unit of every time in a run.
const SECOND: u32 = super::TICKS_PER_SECOND as u32;
