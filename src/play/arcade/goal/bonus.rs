//! One-move puzzles: a patch of open ground whose edge hides a pattern.

use std::ops::Range;

use super::rules::{Goal, GoalView, Progress, TallyLine};
use crate::grid::{Pos, Size};
use crate::play::arcade::site::{Dig, Site};
use crate::play::arcade::{SECOND, Stage};
use crate::play::{Layout, RunEvent};
use crate::random::Random;
use crate::rules::{Minefield, Rules, View};
use crate::solver::{self, Grade};

#[derive(Debug, Default)]
pub(super) struct Bonus {
    shown: u32,
    /// An answered puzzle gives way in this many ticks.
    lingering: Option<u32>,
    /// This adds up the percentages of fuse left at each solved puzzle.
    fuse_left: u32,
}

/// A failed puzzle stays longer, since it has an answer to study.
const SOLVED_TICKS: u32 = SECOND * 2 / 3;
const FAILED_TICKS: u32 = 2 * SECOND;

impl Goal for Bonus {
    fn view(&self, stage: &Stage) -> GoalView<'_> {
        GoalView {
            title: "BONUS",
            task: "Dig one provably safe cell",
            count: Some((self.shown, stage.count.into())),
            ..GoalView::default()
        }
    }

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        deal(stage, random)
    }

    fn begin(&mut self, _: &mut Site) {
        self.shown += 1;
    }

    fn tick(&mut self, site: &mut Site) -> Progress {
        let Some(left) = self.lingering else {
            site.burn_fuse();
            if site.fuse.is_out() {
                self.fail(&site.round.game().view(), site);
            }
            return Progress::Going;
        };
        self.lingering = left.checked_sub(1);
        match left {
            0 if self.shown >= site.stage.count.into() => Progress::Met,
            0 => Progress::NextBoard,
            _ => Progress::Going,
        }
    }

    fn dug(&mut self, dig: Dig, site: &mut Site) -> Progress {
        if dig.is_sound() {
            self.fuse_left += site.fuse.percent();
            self.lingering = Some(SOLVED_TICKS);
            site.emit(RunEvent::PuzzleSolved(dig.at()));
            site.score(dig.at(), site.stage.pay.puzzle.into());
        } else {
            self.fail(&dig.view, site);
        }
        Progress::Going
    }

    fn takes_moves(&self) -> bool {
        self.lingering.is_none()
    }

    fn tally(&self, site: &Site) -> Vec<TallyLine> {
        vec![
            TallyLine::share("TIME LEFT", self.fuse_left / self.shown, site),
            TallyLine::share("PERFECT", 200 * u32::from(site.so_far.mistakes == 0), site),
        ]
    }
}

impl Bonus {
    fn fail(&mut self, puzzle: &View, site: &mut Site) {
        let answer = site.script.safe_cell(puzzle, puzzle.size().centre());
        site.round.survive();
        site.so_far.mistakes += 1;
        self.lingering = Some(FAILED_TICKS);
        site.emit(RunEvent::PuzzleFailed { answer });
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
const CANDIDATES: u32 = 200;

/// A position with a provably safe cell, but none that one number gives away.
fn deal(stage: &Stage, random: &mut Random) -> Layout {
    let choices = stage.world.saturating_add(2).min(PATCHES.len() as u32);
    let patch = &PATCHES[random.below(choices) as usize];
    let hardest = stage.logic.clamp(Grade::Pair, Grade::Several);
    for _ in 0..CANDIDATES {
        let layout = patch.layout(|_| random.chance(2, 5));
        if is_puzzle(&layout, hardest) {
            return layout;
        }
    }
    reserve()
}

/// For when no candidate will do: 1-2-1 against a wall.
pub(in crate::play::arcade) fn reserve() -> Layout {
    PATCHES[0]
        .layout(|pos| pos.y == 2 && [0, 2, 4, 6].contains(&pos.x) || pos.y == 0 && pos.x % 2 == 1)
}

pub(in crate::play::arcade) fn is_puzzle(layout: &Layout, hardest: Grade) -> bool {
    let view = layout.game(Rules::default()).view();
    let safe_by = |grade| solver::next_safe(&view, SIZE.centre(), grade);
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
