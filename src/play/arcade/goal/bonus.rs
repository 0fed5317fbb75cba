//! Answer a few one-move puzzles, with no life at stake.

use super::rules::{Goal, GoalView, Progress, TallyLine};
use crate::play::Rule;
use crate::play::arcade::puzzle::{self, Look};
use crate::play::arcade::site::{Dig, Site};
use crate::play::arcade::{SECOND, Stage};
use crate::play::{Layout, RunEvent};
use crate::random::Random;
use crate::rules::View;

#[derive(Debug, Default)]
pub(super) struct Bonus {
    shown: Vec<Look>,
    /// An answered puzzle gives way in this many ticks.
    lingering: Option<u32>,
    /// This adds up the percentages of fuse left at each solved puzzle.
    fuse_left: u32,
}

/// A failed puzzle stays longer, since it has an answer to study.
const SOLVED_TICKS: u32 = SECOND * 2 / 3;
const FAILED_TICKS: u32 = 2 * SECOND;

impl Goal for Bonus {
    fn view(&self, site: &Site) -> GoalView {
        GoalView {
            title: "BONUS",
            task: "Dig one provably safe cell",
            count: Some((self.shown.len() as u32, site.stage.count.into())),
            failed: site.so_far.mistakes,
            ..GoalView::default()
        }
    }

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        puzzle::deal(stage, &self.shown, random)
    }

    fn begin(&mut self, site: &mut Site) {
        self.shown.push(Look::of(&site.round.game().view()));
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
            0 if self.shown.len() >= site.stage.count.into() => Progress::Met,
            0 => Progress::NextBoard,
            _ => Progress::Going,
        }
    }

    fn dug(&mut self, dig: Dig, site: &mut Site) {
        if dig.is_sound() {
            self.fuse_left += site.fuse.percent();
            self.lingering =
                Some(SOLVED_TICKS * (1 + u32::from(site.stage.has(Rule::SlowAnswers))));
            site.emit(RunEvent::PuzzleSolved(dig.at()));
            site.score(dig.at(), site.stage.pay.puzzle.into());
            site.last_insight = Some((dig.at(), dig.view));
        } else {
            self.fail(&dig.view, site);
        }
    }

    fn progress(&mut self, _: &mut Site) -> Progress {
        Progress::Going
    }

    fn is_puzzle(&self) -> bool {
        true
    }

    fn takes_moves(&self) -> bool {
        self.lingering.is_none()
    }

    fn tally(&self, site: &Site) -> Vec<TallyLine> {
        vec![
            TallyLine::share(
                TallyLine::TIME_LEFT,
                self.fuse_left / self.shown.len() as u32,
                site,
            ),
            TallyLine::share("PERFECT", 200 * u32::from(site.so_far.mistakes == 0), site),
        ]
    }
}

impl Bonus {
    fn fail(&mut self, puzzle: &View, site: &mut Site) {
        let answer = site.script.safe_cell(puzzle, puzzle.size().centre());
        site.last_insight = answer.map(|pos| (pos, puzzle.clone()));
        site.round.survive();
        site.so_far.mistakes += 1;
        self.lingering = Some(FAILED_TICKS);
        site.emit(RunEvent::PuzzleFailed { answer });
    }
}
