//! What a run asks of a stage's goal.

use std::fmt::Debug;

use crate::grid::Pos;
use crate::play::Layout;
use crate::play::arcade::Stage;
use crate::play::arcade::site::{Dig, Site};
use crate::random::Random;

pub(in crate::play::arcade) trait Goal: Debug {
    fn view(&self, stage: &Stage) -> GoalView<'_>;

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout;

    /// The goal sees each board before play on it starts, whether it was dealt or recorded.
    fn begin(&mut self, _site: &mut Site) {}

    fn tick(&mut self, site: &mut Site) -> Progress {
        site.pass_time();
        Progress::Going
    }

    fn dug(&mut self, dig: Dig, site: &mut Site) -> Progress;

    fn takes_moves(&self) -> bool {
        true
    }

    fn tally(&self, site: &Site) -> Vec<TallyLine>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play::arcade) enum Progress {
    Going,
    NextBoard,
    Met,
}

/// What the screen shows of a goal.
#[derive(Debug, Default)]
pub(crate) struct GoalView<'a> {
    pub(crate) title: &'static str,
    pub(crate) task: &'static str,
    /// The goal has got to the first of these numbers, out of the second.
    pub(crate) count: Option<(u32, u32)>,
    /// These open cells lead back to the start.
    pub(crate) path: &'a [Pos],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TallyLine {
    pub(crate) label: &'static str,
    pub(crate) points: u64,
}

impl Progress {
    pub(super) fn met_if(is_met: bool) -> Self {
        if is_met { Self::Met } else { Self::Going }
    }
}

impl TallyLine {
    /// A share of a full line, rounded down to tens so that every score ends in a zero.
    pub(super) fn share(label: &'static str, percent: u32, site: &Site) -> Self {
        let points = u64::from(site.stage.pay.tally_line) * u64::from(percent) / 1000 * 10;
        Self { label, points }
    }

    pub(super) fn time_left(site: &Site) -> Self {
        Self::share("TIME LEFT", site.fuse.percent(), site)
    }

    pub(super) fn no_mistakes(site: &Site) -> Self {
        let percent = 100 * u32::from(site.so_far.mistakes == 0);
        Self::share("NO MISTAKES", percent, site)
    }
}
