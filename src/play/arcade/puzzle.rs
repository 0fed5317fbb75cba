//! The bonus round's puzzles, which take one move each.

use super::{Rule, Stage};
use crate::grid::Pos;
use crate::play::Layout;
use crate::play::puzzle::{PLOTS, candidates};
use crate::random::Random;
use crate::rules::{Clue, Rules, View};
use crate::solver::{self, Grade};

/// Whether a puzzle shows each number from 1 never, once, or more often. Two that agree in this
/// look alike, however they are turned or stretched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Signature([usize; 8]);

impl Signature {
    pub(super) fn of(view: &View) -> Self {
        Self(std::array::from_fn(|index| {
            let is_it = |&pos: &Pos| view.clue(pos) == Clue::Number(index as u8 + 1);
            view.size().positions().filter(is_it).take(2).count()
        }))
    }
}

const CANDIDATES: usize = 2_000;

/// A position with a provably safe cell, but none that one number gives away.
pub(super) fn deal(stage: &Stage, shown: &[Signature], random: &mut Random) -> Layout {
    // Each world adds the next plot, unless a whole run must never repeat itself.
    let in_use = match stage.has(Rule::FreshPuzzles) {
        true => PLOTS.len(),
        false => stage.world.saturating_add(2) as usize,
    };
    let plots = &PLOTS[..PLOTS.len().min(in_use)];
    let hardest = stage.logic.clamp(Grade::Pair, Grade::Several);
    let found = candidates(plots, random).take(CANDIDATES).find(|layout| {
        let view = layout.game(Rules::default()).view();
        !shown.contains(&Signature::of(&view)) && is_puzzle(&view, hardest)
    });
    found.unwrap_or_else(reserve)
}

/// This serves when no candidate will do: 1-2-1 against a wall.
pub(super) fn reserve() -> Layout {
    Layout::drawn("#*#*#*# ####### *#*#*#* ooooooo ooooooo")
}

pub(super) fn is_puzzle(view: &View, hardest: Grade) -> bool {
    let safe_by = |grade| solver::next_safe(view, view.size().centre(), grade);
    safe_by(Grade::Single).is_none() && safe_by(hardest).is_some()
}
