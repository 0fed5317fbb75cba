//! What a run is made of.

use crate::play::Ticks;
use crate::play::arcade::goal::{Goal, TallyLine};
use crate::play::arcade::stage_state::StageState;
use crate::play::arcade::{Course, Gear, Stage};

#[derive(Debug)]
pub(crate) struct Run {
    pub(super) course: Course,
    /// The stages that were drawn for this run, from where it starts.
    pub(super) route: Vec<Stage>,
    pub(super) stages_passed: u32,
    pub(super) is_on_the_harder_way: bool,
    pub(super) ticks: u64,
    pub(super) phase: Phase,
    pub(super) phase_ticks: Ticks,
    /// A spent board gives way in this many ticks.
    pub(super) next_board_in: Option<Ticks>,
    pub(super) state: StageState,
    pub(super) goal: Box<dyn Goal>,
    pub(super) tally: Vec<TallyLine>,
    pub(super) choice: Option<RunChoice>,
    pub(super) focus: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Choosing,
    Card,
    Playing,
    Tally,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RunChoice {
    /// The map shows the next stage, and its harder way if it has one.
    Way(Box<Stage>),
    /// One option more than the gear is to take none.
    Gear(Vec<Gear>),
    /// The inventory is full, so this replaces one of its pieces, or is left behind as a last option.
    Swap(Gear),
}

impl Run {
    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_ticks = 0;
    }
}
