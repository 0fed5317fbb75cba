//! What each kind of stage asks of the player.

mod bonus;
mod clear;
pub(super) mod crossing;
mod rules;

pub(super) use rules::{Goal, Progress};
pub(crate) use rules::{GoalView, TallyLine};

use super::GoalKind;

pub(super) fn new(kind: GoalKind) -> Box<dyn Goal> {
    match kind {
        GoalKind::Clear => Box::new(clear::Clear),
        GoalKind::Crossing => Box::new(crossing::Crossing::default()),
        GoalKind::Bonus => Box::new(bonus::Bonus::default()),
    }
}
