//! What everything is worth.

use super::combo::TOP_LEVEL;
use super::stage::Stage;
use crate::solver::Grade;

const PER_BBBV: u64 = 10;
const PAIR_INSIGHT: u64 = 50;
const DEEP_INSIGHT: u64 = 150;
const PER_PUZZLE: u64 = 200;
const PER_TALLY_LINE: u64 = 300;

pub(super) const FIRST_LIVES: u32 = 3;
pub(super) const MOST_LIVES: u32 = 5;
const FIRST_EXTRA_LIFE: u64 = 5_000;

pub(super) fn bbbv(solved: u32, combo: u32) -> u64 {
    PER_BBBV * u64::from(solved) * u64::from(combo)
}

/// The bonus for a deduction of this grade, if it is hard enough to earn one.
pub(super) fn insight(grade: Grade, combo: u32) -> Option<u64> {
    let bonus = match grade {
        Grade::Single => return None,
        Grade::Pair => PAIR_INSIGHT,
        Grade::Several | Grade::Count => DEEP_INSIGHT,
    };
    Some(bonus * u64::from(combo))
}

pub(super) fn puzzle(stage: Stage) -> u64 {
    PER_PUZZLE * u64::from(stage.zone() + 1)
}

/// Rounded down to tens, so that every score ends in a zero.
pub(super) fn tally_line(stage: Stage, percent: u32) -> u64 {
    let full = PER_TALLY_LINE * u64::from(stage.zone() + 1);
    full * u64::from(percent) / 1000 * 10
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
        ("BONUS PUZZLE", format!("{PER_PUZZLE} AND UP")),
        ("EXTRA LIFE AT", format!("{FIRST_EXTRA_LIFE}")),
    ]
}
