//! Runs: courses of stages, played with lives, a fuse and a combo.

mod combo;
mod course;
mod deal;
mod fact_source;
mod fuse;
mod gear;
mod goal;
mod ground;
mod puzzle;
mod region;
mod run;
mod run_log;
mod stage;
mod stage_state;
#[cfg(test)]
mod tests;

pub(crate) use course::{Course, Pace, expedition_label, expedition_stages, scoring_card};
pub(crate) use gear::{Gear, Inventory, Perk, all_gear};
pub(crate) use goal::BossView;
pub(crate) use ground::{Bomb, BombState, Ground, Prize, PrizeKind, Shaft};
pub(crate) use run::{Phase, Run, RunChoice};
pub(crate) use run_log::{ClearedStage, RunLog};
pub(crate) use stage::{GoalKind, Hazard, Rule, Stage};
pub(super) use stage_state::{enclosed, shares_a_side};

use super::SECOND;
