//! The shapes in which `play`, `records` and `ui` still take an [`advice::Judgement`].

use super::{Advice, Grade, advice};
use crate::grid::Pos;
use crate::rules::View;

pub(crate) enum Judgement {
    Proven { grade: Grade, needed: bool },
    Guess { forced: bool },
    Mine,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) blame: Blame,
    pub(crate) advice: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blame {
    ProvableMine,
    NeedlessGuess,
    ForcedGuess,
    Unknown,
}

pub(crate) fn judge(view: &View, targets: &[Pos]) -> Judgement {
    match advice::judge(view, targets) {
        advice::Judgement::Proven { grade, needed } => Judgement::Proven { grade, needed },
        advice::Judgement::NeedlessGuess => Judgement::Guess { forced: false },
        advice::Judgement::ForcedGuess => Judgement::Guess { forced: true },
        advice::Judgement::ProvableMine => Judgement::Mine,
        advice::Judgement::Unknown => Judgement::Unknown,
    }
}

pub(crate) fn verdict(view_before: &View, mines_hit: &[Pos]) -> Verdict {
    let advice::Verdict { judgement, advice } = advice::verdict(view_before, mines_hit);
    let blame = match judgement {
        advice::Judgement::ProvableMine => Blame::ProvableMine,
        advice::Judgement::NeedlessGuess => Blame::NeedlessGuess,
        advice::Judgement::ForcedGuess => Blame::ForcedGuess,
        advice::Judgement::Proven { .. } | advice::Judgement::Unknown => Blame::Unknown,
    };
    Verdict { blame, advice }
}
