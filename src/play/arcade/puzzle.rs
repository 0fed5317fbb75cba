//! One-move puzzles: a patch of open ground whose edge hides a pattern.

use std::ops::Range;

use super::Stage;
use crate::grid::{Pos, Size};
use crate::play::Layout;
use crate::random::Random;
use crate::rules::{Clue, Minefield, Rules, View};
use crate::solver::{self, Grade};

/// Whether a puzzle shows each number from 1 never, once, or more often. Two that agree in this
/// look alike, however they are turned or stretched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look([usize; 8]);

impl Look {
    pub(super) fn of(view: &View) -> Self {
        Self(std::array::from_fn(|index| {
            let is_it = |&pos: &Pos| view.clue(pos) == Clue::Number(index as u8 + 1);
            view.size().positions().filter(is_it).take(2).count()
        }))
    }
}

/// The columns and rows that are open.
struct Patch(Range<u16>, Range<u16>);

const SIZE: Size = Size::of(7, 5);
/// Each world adds the next.
const PATCHES: [Patch; 5] = [
    // A wall.
    Patch(0..7, 3..5),
    // A wall on its side.
    Patch(0..3, 0..5),
    // A corner.
    Patch(0..5, 2..5),
    // A bay.
    Patch(1..6, 2..5),
    // An island.
    Patch(1..6, 1..4),
];
const CANDIDATES: u32 = 2_000;

/// A position with a provably safe cell, but none that one number gives away.
pub(super) fn deal(stage: &Stage, shown: &[Look], random: &mut Random) -> Layout {
    let choices = stage.world.saturating_add(2).min(PATCHES.len() as u32);
    let hardest = stage.logic.clamp(Grade::Pair, Grade::Several);
    for _ in 0..CANDIDATES {
        let patch = &PATCHES[random.below(choices) as usize];
        let layout = patch.layout(|_| random.chance(2, 5));
        let view = layout.game(Rules::default()).view();
        if !shown.contains(&Look::of(&view)) && is_puzzle(&view, hardest) {
            return layout;
        }
    }
    reserve()
}

/// This serves when no candidate will do: 1-2-1 against a wall.
pub(super) fn reserve() -> Layout {
    PATCHES[0]
        .layout(|pos| pos.y == 2 && [0, 2, 4, 6].contains(&pos.x) || pos.y == 0 && pos.x % 2 == 1)
}

pub(super) fn is_puzzle(view: &View, hardest: Grade) -> bool {
    let safe_by = |grade| solver::next_safe(view, SIZE.centre(), grade);
    safe_by(Grade::Single).is_none() && safe_by(hardest).is_some()
}

impl Patch {
    fn layout(&self, mut is_mine: impl FnMut(Pos) -> bool) -> Layout {
        let is_open = |pos: &Pos| self.0.contains(&pos.x) && self.1.contains(&pos.y);
        let (opened, covered): (Vec<Pos>, Vec<Pos>) = SIZE.positions().partition(is_open);
        let mut field = Minefield::empty(SIZE);
        for mine in covered.into_iter().filter(|&pos| is_mine(pos)) {
            field.add(mine);
        }
        Layout {
            opened,
            ..Layout::covered(field)
        }
    }
}
