//! What everything is worth.

use super::combo::TOP_LEVEL;
use crate::solver::Grade;

/// These three are multiplied by the combo.
pub(super) const PER_BBBV: u64 = 10;
const PAIR_INSIGHT: u64 = 50;
const DEEP_INSIGHT: u64 = 150;
/// These two are multiplied by the zone, counted from 1.
pub(super) const PER_PUZZLE: u64 = 200;
pub(super) const PER_TALLY_LINE: u64 = 500;

pub(super) const FIRST_LIVES: u32 = 3;
pub(super) const MOST_LIVES: u32 = 5;
const FIRST_EXTRA_LIFE: u64 = 5_000;

/// One row of the count at the end of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TallyLine {
    pub(crate) label: &'static str,
    pub(crate) points: u64,
}

impl TallyLine {
    /// Rounded down to tens, like every other score.
    pub(super) fn new(label: &'static str, points: u64) -> Self {
        let points = points / 10 * 10;
        Self { label, points }
    }
}

/// The bonus for a deduction of this grade, if it is hard enough to earn one.
pub(super) fn insight(grade: Grade) -> Option<u64> {
    match grade {
        Grade::Single => None,
        Grade::Pair => Some(PAIR_INSIGHT),
        Grade::Several | Grade::Count => Some(DEEP_INSIGHT),
    }
}

/// How many extra lives a score has earned. Each is further off than the last.
pub(super) fn milestones(points: u64) -> u32 {
    (points / FIRST_EXTRA_LIFE)
        .checked_ilog(4)
        .map_or(0, |passed| passed + 1)
}

/// Labels and values that explain the score at a glance.
pub(crate) fn scoring_card() -> Vec<(&'static str, String)> {
    vec![
        ("SAFE DIG", format!("{PER_BBBV}")),
        ("HARD DEDUCTION", format!("{PAIR_INSIGHT}-{DEEP_INSIGHT}")),
        ("STEADY PACE", format!("UP TO x{TOP_LEVEL}")),
        ("LUCKY GUESS", "NOTHING".into()),
        ("BONUS PUZZLE", format!("{PER_PUZZLE} x ZONE")),
        ("EXTRA LIFE AT", format!("{FIRST_EXTRA_LIFE}")),
    ]
}
