//! Runs: courses of stages, played with lives, a fuse and a combo.

mod combo;
mod course;
mod deal;
mod fuse;
mod gear;
mod goal;
mod ground;
mod logbook;
mod puzzle;
mod region;
mod run;
mod script;
mod site;
mod stage;
#[cfg(test)]
mod tests;

pub(crate) use course::{Course, Pace, expedition_label, expedition_stages, scoring_card};
pub(crate) use gear::{Gear, Kit, Perk, all_gear};
pub(crate) use goal::BossView;
pub(crate) use ground::{Bomb, BombState, Ground, Prize, PrizeKind, Shaft};
pub(crate) use logbook::{ClearedStage, Logbook};
pub(crate) use run::{Choice, Phase, Run};
pub(super) use site::{enclosed, shares_a_side};
pub(crate) use stage::{GoalKind, Rule, Stage, Twist};

/// Every time in a run is counted in ticks.
const SECOND: u32 = super::TICKS_PER_SECOND as u32;
