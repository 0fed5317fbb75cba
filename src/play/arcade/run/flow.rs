//! What each tick and input does.

use super::state::{Choice, Phase, Run};
use crate::play::Rule;
use crate::play::arcade::combo::Combo;
use crate::play::arcade::goal::{self, Progress};
use crate::play::arcade::script::Script;
use crate::play::arcade::site::Site;
use crate::play::arcade::{Course, GoalKind, SECOND};
use crate::play::{Device, Fact, Happening, Input, Millis, Recording, RunEvent, ticks_in};

const CARD_TICKS: u32 = 2 * SECOND;
const TALLY_TICKS: u32 = 3 * SECOND;
/// A boss takes this much longer to come on, and to fall.
const BOSS_TICKS: u32 = 2 * SECOND;
/// A map with only one way on it moves on by itself.
const MAP_TICKS: u32 = 4 * SECOND;
/// A press this early in a card, a tally or a choice was meant for what came before.
const UNSKIPPABLE_TICKS: u32 = SECOND / 3;
/// A boss falls in the middle of a board, when the next few digs are already on their way.
const UNSKIPPABLE_FALL: u32 = SECOND * 3 / 2;

impl Run {
    /// Where nothing is timed, each dig moves the dangers on by this much.
    pub(crate) const TICKS_A_DIG: u32 = SECOND / 3;

    pub(in crate::play) fn new(course: Course, recording: &Recording) -> Self {
        let mut script = Script::of(recording);
        let look_up = || {
            course
                .stage(course.start())
                .or_else(|| Course::Endless.stage(0))
        };
        let stage = script.stage(look_up).expect("a course has a first stage");
        let goal = goal::new(stage.goal);
        let layout = script.board(|random| goal.deal(&stage, random));
        let mut run = Self {
            course,
            stages_passed: course.start(),
            is_on_the_harder_way: matches!(
                course,
                Course::Rehearsal {
                    is_harder: true,
                    ..
                }
            ),
            ticks: 0,
            phase: Phase::Card,
            phase_ticks: 0,
            lingering: None,
            site: Site::new(script, stage, &layout, recording.rules),
            goal,
            tally: Vec::new(),
            choice: None,
            focus: 0,
        };
        run.prepare_board();
        run
    }

    /// Runs the ticks due by `now`, or as many as the run lives to see.
    pub(in crate::play) fn advance(&mut self, now: Millis) -> Vec<Happening> {
        let due = ticks_in(now);
        while self.ticks < due && self.phase != Phase::Over {
            if self.is_waiting() {
                // A file can ask for years of this.
                let idle = u32::try_from(due - self.ticks).unwrap_or(u32::MAX);
                self.phase_ticks = self.phase_ticks.saturating_add(idle);
                self.ticks = due;
            } else {
                self.tick();
            }
        }
        if self.phase == Phase::Over {
            let since = due.saturating_sub(self.ticks);
            self.phase_ticks = self.phase_ticks.max(since.try_into().unwrap_or(u32::MAX));
        }
        std::mem::take(&mut self.site.happenings)
    }

    pub(in crate::play) fn apply(&mut self, at: Millis, input: Input) -> Vec<Happening> {
        let is_settled = self.phase_ticks
            >= match (self.phase, self.site.stage.goal) {
                (Phase::Tally, GoalKind::Boss) => UNSKIPPABLE_FALL,
                _ => UNSKIPPABLE_TICKS,
            };
        let options = self.choice.as_ref().map_or(0, Choice::options);
        match input {
            Input::Skip if is_settled => self.end_ceremony(),
            Input::Choose if is_settled => self.choose(),
            Input::Focus(option) if usize::from(option) < options => self.focus = option.into(),
            Input::Continue if self.can_continue() => {
                self.enter(Phase::Playing);
                self.site.take_a_credit();
                self.survey();
            }
            _ if !self.takes_moves() => {}
            Input::Pause
                if self.site.stage.has(Rule::PauseCostsCombo) && !self.site.stage.is_untimed =>
            {
                self.site.change_combo(Combo::slip);
            }
            Input::Blast(pos) if !self.goal.is_puzzle() => {
                if let Some(mines) = self.site.blast(at, pos) {
                    self.goal.defused(&mines, &mut self.site);
                    self.survey();
                }
            }
            _ => self.make_move(at, input),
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

    /// Whether nothing more can happen until the player acts.
    fn is_waiting(&self) -> bool {
        const LONGEST_STIR: u32 = 60 * SECOND;
        let so_far = self.site.so_far;
        let is_at_rest = self.site.stage.is_untimed
            && self.takes_moves()
            && so_far.ticks > so_far.last_dig_tick + LONGEST_STIR;
        is_at_rest || self.choice.as_ref().is_some_and(|it| it.options() > 1)
    }

    fn tick(&mut self) {
        self.ticks += 1;
        self.phase_ticks = self.phase_ticks.saturating_add(1);
        let extra = BOSS_TICKS * u32::from(self.site.stage.goal == GoalKind::Boss);
        match self.phase {
            Phase::Choosing if self.phase_ticks >= MAP_TICKS => self.choose(),
            Phase::Card if self.phase_ticks >= CARD_TICKS + extra => self.end_ceremony(),
            Phase::Tally if self.phase_ticks >= TALLY_TICKS + extra => self.end_ceremony(),
            Phase::Playing => {
                self.site.so_far.ticks += 1;
                let progress = match self.lingering.take() {
                    None => self.goal.tick(&mut self.site),
                    Some(0) => Progress::NextBoard,
                    Some(left) => return self.lingering = Some(left - 1),
                };
                self.follow(progress);
                if !self.site.is_clock_stopped() {
                    self.advance_dangers(1);
                }
                if self.takes_moves() && !self.goal.is_puzzle() {
                    self.site.whistle_if_idle();
                }
            }
            Phase::Choosing | Phase::Card | Phase::Tally | Phase::Over => {}
        }
    }

    fn make_move(&mut self, at: Millis, input: Input) {
        if let Some(dig) = self.site.make_move(at, input) {
            self.goal.dug(dig, &mut self.site);
            self.survey();
            if self.site.stage.is_untimed {
                self.advance_dangers(Self::TICKS_A_DIG);
            }
        }
    }

    fn advance_dangers(&mut self, ticks: u32) {
        if self.takes_moves() {
            let progress = self.goal.advance_dangers(ticks, &mut self.site);
            self.follow(progress);
        }
    }

    /// Takes stock after the board has changed.
    fn survey(&mut self) {
        if self.site.lives == 0 {
            return self.finish(RunEvent::GameOver);
        }
        self.site.collect_prizes();
        let progress = self.goal.progress(&mut self.site);
        if progress == Progress::Going && !self.goal.is_puzzle() {
            self.site.call_canary_if_stuck();
        }
        self.follow(progress);
    }
}
