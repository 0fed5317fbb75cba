//! A run from its first card to its end: the phases, and the way from one stage to the next.

use super::goal::{self, Goal, GoalView, Progress, TallyLine};
use super::script::Script;
use super::site::{Site, StageSoFar};
use super::{Course, SECOND, Stage};
use crate::play::{
    Device, Fact, Happening, Input, Millis, Recording, Round, RunEvent, ticks_in, time_of_tick,
};
use crate::rules::Status;

#[derive(Debug)]
pub(crate) struct Run {
    course: Course,
    stages_passed: u32,
    ticks: u64,
    phase: Phase,
    phase_ticks: u32,
    site: Site,
    goal: Box<dyn Goal>,
    tally: Vec<TallyLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Card,
    Playing,
    Tally,
    Over,
}

const CARD_TICKS: u32 = 2 * SECOND;
const TALLY_TICKS: u32 = 3 * SECOND;
/// A press this early in a card or tally was meant for the board.
const UNSKIPPABLE_TICKS: u32 = SECOND / 3;

impl Run {
    pub(in crate::play) fn new(course: Course, recording: &Recording) -> Self {
        let mut script = Script::of(recording);
        let stage = script.stage(|| course.stage(0));
        let stage = stage.expect("a course has a first stage");
        let mut goal = goal::new(stage.goal);
        let layout = script.board(|random| goal.deal(&stage, random));
        let mut site = Site::new(script, stage, &layout, recording.rules);
        goal.begin(&mut site);
        Self {
            course,
            stages_passed: 0,
            ticks: 0,
            phase: Phase::Card,
            phase_ticks: 0,
            site,
            goal,
            tally: Vec::new(),
        }
    }

    /// Runs the ticks due by `now`, or as many as the run lives to see.
    pub(in crate::play) fn advance(&mut self, now: Millis) -> Vec<Happening> {
        while self.ticks < ticks_in(now) && self.phase != Phase::Over {
            self.tick();
        }
        if self.phase == Phase::Over {
            let since = ticks_in(now).saturating_sub(self.ticks);
            self.phase_ticks = self.phase_ticks.max(since.try_into().unwrap_or(u32::MAX));
        }
        std::mem::take(&mut self.site.happenings)
    }

    pub(in crate::play) fn apply(&mut self, at: Millis, input: Input) -> Vec<Happening> {
        if input == Input::Skip && self.phase_ticks >= UNSKIPPABLE_TICKS {
            self.end_ceremony();
        } else if self.takes_moves()
            && let Some(dig) = self.site.make_move(at, input)
        {
            let progress = self.goal.dug(dig, &mut self.site);
            self.follow(progress);
        }
        std::mem::take(&mut self.site.happenings)
    }

    /// Sets the combo window for the device that the run belongs to.
    pub(in crate::play) fn use_device(&mut self, device: Device) {
        self.site.combo.use_device(device);
    }

    pub(in crate::play) fn take_new_facts(&mut self) -> Vec<Fact> {
        std::mem::take(&mut self.site.script.new_facts)
    }

    fn tick(&mut self) {
        self.ticks += 1;
        self.phase_ticks += 1;
        match self.phase {
            Phase::Card if self.phase_ticks >= CARD_TICKS => self.end_ceremony(),
            Phase::Tally if self.phase_ticks >= TALLY_TICKS => self.end_ceremony(),
            Phase::Playing => {
                self.site.so_far.ticks += 1;
                let progress = self.goal.tick(&mut self.site);
                self.follow(progress);
            }
            Phase::Card | Phase::Tally | Phase::Over => {}
        }
    }

    fn follow(&mut self, progress: Progress) {
        match progress {
            _ if self.site.lives == 0 => self.finish(),
            Progress::Going => {}
            Progress::NextBoard => self.deal(),
            Progress::Met => {
                self.enter(Phase::Tally);
                self.site.emit(RunEvent::StageCleared);
                self.tally = self.goal.tally(&self.site);
                self.site.award(self.tally.iter().map(|it| it.points).sum());
            }
        }
    }

    fn end_ceremony(&mut self) {
        match self.phase {
            Phase::Card => {
                self.enter(Phase::Playing);
                self.site.round.start_clock(time_of_tick(self.ticks));
                self.site.combo.recharge();
                self.site.emit(RunEvent::Go);
            }
            Phase::Tally => self.next_stage(),
            Phase::Playing | Phase::Over => {}
        }
    }

    fn next_stage(&mut self) {
        self.tally.clear();
        let look_up = || self.course.stage(self.stages_passed + 1);
        let Some(stage) = self.site.script.stage(look_up) else {
            return self.finish();
        };
        self.enter(Phase::Card);
        self.stages_passed += 1;
        self.goal = goal::new(stage.goal);
        self.site.stage = stage;
        self.site.so_far = StageSoFar::default();
        self.deal();
    }

    fn deal(&mut self) {
        let site = &mut self.site;
        let layout = (site.script).board(|random| self.goal.deal(&site.stage, random));
        site.change_board(&layout);
        self.goal.begin(site);
    }

    fn finish(&mut self) {
        self.enter(Phase::Over);
        self.site.emit(RunEvent::GameOver);
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_ticks = 0;
    }
}

/// What the screen shows.
impl Run {
    pub(crate) fn stage(&self) -> &Stage {
        &self.site.stage
    }

    /// Stages count from 1.
    pub(crate) fn stage_number(&self) -> u32 {
        self.stages_passed + 1
    }

    pub(crate) fn goal(&self) -> GoalView<'_> {
        self.goal.view(&self.site.stage)
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    /// How long the phase has lasted.
    pub(crate) fn phase_ticks(&self) -> u32 {
        self.phase_ticks
    }

    pub(crate) fn takes_moves(&self) -> bool {
        self.phase == Phase::Playing && self.goal.takes_moves()
    }

    /// During a tally, its lines are already counted in.
    pub(crate) fn points(&self) -> u64 {
        self.site.points
    }

    pub(crate) fn lives(&self) -> u32 {
        self.site.lives
    }

    /// The fuse runs from 1 when full to 0.
    pub(crate) fn fuse(&self) -> f32 {
        self.site.fuse.fraction()
    }

    pub(crate) fn fuse_is_low(&self) -> bool {
        self.takes_moves() && self.site.fuse.is_low()
    }

    /// The multiplier, from 1.
    pub(crate) fn combo(&self) -> u32 {
        self.site.combo.level()
    }

    /// The charge runs from 1 after a good dig to 0, when the multiplier slips.
    pub(crate) fn combo_charge(&self) -> f32 {
        self.site.combo.charge()
    }

    /// There are lines only during a tally.
    pub(crate) fn tally(&self) -> &[TallyLine] {
        &self.tally
    }

    pub(in crate::play) fn status(&self) -> Status {
        match self.phase {
            Phase::Over if self.site.lives == 0 => Status::Lost,
            Phase::Over => Status::Won,
            _ => Status::Playing,
        }
    }

    pub(in crate::play) fn round(&self) -> &Round {
        &self.site.round
    }

    /// When the run's last tick fell, once it is over.
    pub(in crate::play) fn end(&self) -> Option<Millis> {
        (self.phase == Phase::Over).then(|| time_of_tick(self.ticks))
    }
}
