//! All that a stage asks and pays. Course files and recordings both hold these keys, so none of
//! them can be renamed, and a new one needs a default that plays as before.

use serde::{Deserialize, Serialize};

use crate::solver::Grade;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    pub(crate) goal: GoalKind,
    /// Worlds count from 0. Each has its own scenery and music.
    pub(crate) world: u32,
    pub(super) width: u8,
    pub(super) height: u8,
    pub(super) mines_per_mille: u16,
    /// A board may need logic this hard.
    #[serde(with = "GradeName")]
    pub(super) logic: Grade,
    /// The fuse burns for this many ticks, and each 3BV puts `refill` of them back.
    pub(super) fuse: u16,
    pub(super) refill: u16,
    /// The goal counts this many of its own things, such as puzzles.
    #[serde(default)]
    pub(super) count: u8,
    pub(super) pay: Pay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GoalKind {
    Clear,
    Crossing,
    Bonus,
}

/// Points, before the combo multiplies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pay {
    pub(super) bbbv: u32,
    /// Two numbers made the deduction.
    pub(super) insight: u32,
    pub(super) deep_insight: u32,
    pub(super) puzzle: u32,
    pub(super) tally_line: u32,
    /// This score earns the first extra life, and four times as much earns each one after.
    pub(super) extra_life: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Grade", rename_all = "snake_case")]
enum GradeName {
    Single,
    Pair,
    Several,
    Count,
}

impl Stage {
    /// The solver judges every dig, so this bounds the work that a file can ask for.
    pub(crate) const MOST_CELLS: u32 = 400;
}

impl Pay {
    /// The bonus for a deduction of this grade, if it is hard enough to earn one.
    pub(super) fn for_insight(self, grade: Grade) -> Option<u32> {
        match grade {
            Grade::Single => None,
            Grade::Pair => Some(self.insight),
            Grade::Several | Grade::Count => Some(self.deep_insight),
        }
    }

    pub(super) fn extra_lives(self, points: u64) -> u32 {
        let firsts = points.checked_div(self.extra_life.into());
        let passed = firsts.and_then(|firsts| firsts.checked_ilog(4));
        passed.map_or(0, |passed| passed + 1)
    }
}
