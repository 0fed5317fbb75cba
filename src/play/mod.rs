//! Games as people play them: timed, counted and recorded.

pub(crate) mod arcade;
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

pub(crate) use arcade::{
    BombState, BossView, Choice, ClearedStage, Course, Gear, GoalKind, Ground, Kit, Logbook, Pace,
    Perk, Phase, Prize, PrizeKind, Run, Shaft, Stage, Twist, all_gear, expedition_label,
    expedition_stages, scoring_card,
};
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
pub(crate) use puzzle::{Attempt, Bookmark, MOST_STARS, Mark, Refusal, Sheet, by_logic};
pub(crate) use recording::{Fact, GameId, Layout, Recording, Step};
pub(crate) use review::{Moment, judge_in_hindsight, review};
pub(crate) use round::{Played, Round, Summary};
pub(crate) use session::{Aid, Play, RunScore, Session, Standing};
pub(crate) use setup::{Mode, NamedBoard, Setup};

/// A time or a duration in milliseconds.
pub(crate) type Millis = u64;

pub(crate) const TICKS_PER_SECOND: u64 = 60;

/// How many whole ticks fit in `time`.
pub(crate) fn ticks_in(time: Millis) -> u64 {
    time.saturating_mul(TICKS_PER_SECOND) / 1000
}

/// The first millisecond by which `ticks` ticks have run.
pub(crate) fn time_of_tick(ticks: u64) -> Millis {
    (ticks * 1000).div_ceil(TICKS_PER_SECOND)
}

/// Seconds to the millisecond, such as `12.340`.
pub(crate) fn seconds(time: Millis) -> String {
    format!("{}.{:03}", time / 1000, time % 1000)
}

/// Minutes and whole seconds, such as `2:05`.
pub(crate) fn minutes(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1000 % 60)
}
