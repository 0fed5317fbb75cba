//! Games as people play them: timed, counted and recorded.

pub(crate) mod arcade;
mod cursor;
mod daily;
pub(crate) mod demo;
mod fair;
mod figures;
#[cfg(test)]
pub(crate) mod fixture;
mod happening;
mod input;
pub(crate) mod jump;
mod plan;
pub(crate) mod puzzle;
mod recording;
mod review;
mod round;
mod session;
mod setup;
mod solo;
#[cfg(test)]
mod tests;
mod time;
mod undo;

pub(crate) use arcade::{
    BombState, BossView, Choice, ClearedStage, Course, Gear, GoalKind, Ground, Kit, Logbook, Pace,
    Perk, Phase, Prize, PrizeKind, Rule, Run, Shaft, Stage, Twist, all_gear, expedition_label,
    expedition_stages, scoring_card,
};
pub(crate) use cursor::{Board, Cursor};
pub(crate) use daily::daily;
#[cfg(feature = "bench")]
pub(crate) use demo::Chord;
pub(crate) use demo::Demo;
#[cfg(any(test, feature = "bench"))]
pub(crate) use demo::Skill;
pub(crate) use fair::RulingRequest;
pub(crate) use figures::{Figures, RankedLevel};
pub(crate) use happening::{Happening, RunEvent};
pub(crate) use input::{Device, Input, Spot, Unranked};
pub(crate) use jump::jump;
pub(crate) use plan::{Plan, with_safe_start};
pub(crate) use puzzle::{Attempt, Bookmark, MOST_STARS, Mark, Refusal, by_logic};
pub(crate) use recording::{Fact, GameId, Layout, Offset, Recording, Step, Tail};
pub(crate) use review::{Moment, judge_in_hindsight, review};
pub(crate) use round::{Played, Round, Summary};
pub(crate) use session::{Aid, Play, RunScore, Session, Standing};
pub(crate) use setup::{Mode, NamedBoard, Setup};
pub(crate) use time::{Millis, TICKS_PER_SECOND, Ticks, minutes, seconds, ticks_in, time_of_tick};
pub(crate) use undo::Pencil;
