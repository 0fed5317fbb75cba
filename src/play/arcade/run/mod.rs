//! A run from its first card to game over: the phases, and what each tick does.

use super::combo::Combo;
use super::deal::Dealer;
use super::fuse::Fuse;
use super::stage::{Stage, StageKind};
use super::tally::{StageRecord, TallyLine};
use super::{RunEvent, SECOND, crossing, score};
use crate::grid::Pos;
use crate::play::{Device, Happening, Input, Layout, Millis, Round, ticks_in, time_of_tick};
use crate::rules::Rules;

mod moves;

#[derive(Clone, Debug)]
pub(crate) struct Run {
    dealer: Dealer,
    ticks: u64,
    stage: Stage,
    phase: Phase,
    phase_ticks: u32,
    points: u64,
    lives: u32,
    fuse: Fuse,
    combo: Combo,
    record: StageRecord,
    tally: Vec<TallyLine>,
    round: Round,
    path: Vec<Pos>,
    last_insight: Option<moves::Dig>,
    /// The bonus puzzle on show, from 1.
    puzzle: u32,
    /// Ticks until an answered puzzle gives way.
    beat: Option<u32>,
    /// Gathered during a call, and handed over at its end.
    happenings: Vec<Happening>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Card,
    Playing,
    Tally,
    GameOver,
}

const CARD_TICKS: u32 = 2 * SECOND;
const TALLY_TICKS: u32 = 3 * SECOND;
/// A press this early in a card or tally was meant for the board.
const UNSKIPPABLE_TICKS: u32 = SECOND / 3;

/// The methods that may deal take the recording's `layouts`: a board that is already there is
/// used, and one that is not is added.
impl Run {
    pub(in crate::play) fn new(rules: Rules, seed: u64, layouts: &mut Vec<Layout>) -> Self {
        let mut dealer = Dealer::new(seed);
        let stage = Stage::FIRST;
        Self {
            round: Round::on(dealer.deal(stage, layouts), rules),
            dealer,
            ticks: 0,
            stage,
            phase: Phase::Card,
            phase_ticks: 0,
            points: 0,
            lives: score::FIRST_LIVES,
            fuse: stage.fuse(),
            combo: Combo::new(),
            record: StageRecord::default(),
            tally: Vec::new(),
            path: Vec::new(),
            last_insight: None,
            puzzle: 1,
            beat: None,
            happenings: Vec::new(),
        }
    }

    /// Runs the ticks due by `now`, or as many as the run lives to see.
    pub(in crate::play) fn advance(
        &mut self,
        now: Millis,
        layouts: &mut Vec<Layout>,
    ) -> Vec<Happening> {
        while self.ticks < ticks_in(now) && self.phase != Phase::GameOver {
            self.tick(layouts);
        }
        if self.phase == Phase::GameOver {
            let since = ticks_in(now).saturating_sub(self.ticks);
            self.phase_ticks = self.phase_ticks.max(since.try_into().unwrap_or(u32::MAX));
        }
        std::mem::take(&mut self.happenings)
    }

    pub(in crate::play) fn apply(
        &mut self,
        at: Millis,
        input: Input,
        layouts: &mut Vec<Layout>,
    ) -> Vec<Happening> {
        match input {
            Input::Skip if self.phase_ticks >= UNSKIPPABLE_TICKS => self.end_ceremony(layouts),
            _ if self.takes_moves() => self.play(at, input),
            _ => {}
        }
        std::mem::take(&mut self.happenings)
    }

    /// Sets the combo window for the device that the run belongs to.
    pub(in crate::play) fn suit(&mut self, device: Device) {
        self.combo.suit(device);
    }

    fn tick(&mut self, layouts: &mut Vec<Layout>) {
        self.ticks += 1;
        self.phase_ticks += 1;
        match (self.phase, self.beat) {
            (Phase::Card, _) if self.phase_ticks >= CARD_TICKS => self.end_ceremony(layouts),
            (Phase::Tally, _) if self.phase_ticks >= TALLY_TICKS => self.end_ceremony(layouts),
            (Phase::Playing, None) => self.burn(),
            (Phase::Playing, Some(0)) => self.end_puzzle(layouts),
            (Phase::Playing, Some(left)) => self.beat = Some(left - 1),
            (Phase::Card | Phase::Tally | Phase::GameOver, _) => {}
        }
    }

    fn burn(&mut self) {
        let is_puzzle = self.stage.puzzles().is_some();
        if !is_puzzle {
            self.change_combo(Combo::drain);
        }
        self.fuse.burn();
        if self.fuse.is_out() && is_puzzle {
            self.fail_puzzle(&self.round.game().view());
        } else if self.fuse.is_out() {
            self.emit(RunEvent::FuseOut);
            self.lose_life();
        } else if self.fuse.is_low() && self.phase_ticks.is_multiple_of(SECOND) {
            self.emit(RunEvent::FuseTick);
        }
    }

    fn end_ceremony(&mut self, layouts: &mut Vec<Layout>) {
        match self.phase {
            Phase::Card => {
                self.enter(Phase::Playing);
                self.round.start_clock(self.time());
                self.combo.recharge();
                self.emit(RunEvent::Go);
            }
            Phase::Tally => {
                self.enter(Phase::Card);
                self.stage = self.stage.next();
                self.record = StageRecord::default();
                self.tally.clear();
                self.puzzle = 1;
                self.deal(layouts);
            }
            Phase::Playing | Phase::GameOver => {}
        }
    }

    fn end_puzzle(&mut self, layouts: &mut Vec<Layout>) {
        self.beat = None;
        if Some(self.puzzle) == self.stage.puzzles() {
            self.clear_stage();
        } else {
            self.puzzle += 1;
            self.deal(layouts);
        }
    }

    fn deal(&mut self, layouts: &mut Vec<Layout>) {
        let rules = self.round.game().rules();
        self.round = Round::on(self.dealer.deal(self.stage, layouts), rules);
        self.last_insight = None;
        self.fuse = self.stage.fuse();
        self.trace_path();
        self.emit(RunEvent::BoardDealt);
    }

    fn trace_path(&mut self) {
        let game = self.round.game();
        self.path = match self.kind() {
            StageKind::Crossing => crossing::path(game.size(), |pos| game.is_open(pos)),
            _ => Vec::new(),
        };
    }

    fn clear_stage(&mut self) {
        self.enter(Phase::Tally);
        self.emit(RunEvent::StageCleared);
        self.tally = self
            .record
            .tally(self.stage, &self.round, self.fuse, self.combo());
        self.award(self.tally.iter().map(|line| line.points).sum());
    }

    fn award(&mut self, points: u64) {
        let passed = score::milestones(self.points);
        self.points += points;
        for _ in passed..score::milestones(self.points) {
            if self.lives < score::MOST_LIVES {
                self.lives += 1;
                self.emit(RunEvent::ExtraLife);
            }
        }
    }

    /// A new life comes with a new fuse, so that one slip does not bring on the next.
    fn lose_life(&mut self) {
        self.record.mistakes += 1;
        self.change_combo(Combo::reset);
        self.lives -= 1;
        if self.lives == 0 {
            self.enter(Phase::GameOver);
            self.emit(RunEvent::GameOver);
        } else {
            self.fuse.renew();
            self.round.survive();
        }
    }

    fn change_combo(&mut self, change: impl FnOnce(&mut Combo)) {
        let before = self.combo();
        change(&mut self.combo);
        match self.combo() {
            level if level > before => self.emit(RunEvent::ComboUp(level)),
            1 if before > 1 => self.emit(RunEvent::ComboLost),
            _ => {}
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_ticks = 0;
    }

    fn emit(&mut self, event: RunEvent) {
        self.happenings.push(Happening::Arcade(event));
    }
}

/// What the screen shows.
impl Run {
    /// Counted from 1.
    pub(crate) fn stage(&self) -> u32 {
        self.stage.0
    }

    pub(crate) fn kind(&self) -> StageKind {
        self.stage.kind()
    }

    /// Counted from 0. Each zone has its own palette and music.
    pub(crate) fn zone(&self) -> u32 {
        self.stage.zone()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    /// How long the phase has lasted.
    pub(crate) fn phase_ticks(&self) -> u32 {
        self.phase_ticks
    }

    /// False during a card, a tally, and the beat after a puzzle's answer.
    pub(crate) fn takes_moves(&self) -> bool {
        self.phase == Phase::Playing && self.beat.is_none()
    }

    /// During a tally, its lines are already counted in.
    pub(crate) fn points(&self) -> u64 {
        self.points
    }

    pub(crate) fn lives(&self) -> u32 {
        self.lives
    }

    /// From 1 when full to 0.
    pub(crate) fn fuse(&self) -> f32 {
        self.fuse.fraction()
    }

    pub(crate) fn fuse_is_low(&self) -> bool {
        self.takes_moves() && self.fuse.is_low()
    }

    /// The multiplier, from 1.
    pub(crate) fn combo(&self) -> u32 {
        self.combo.level()
    }

    /// From 1 after a good dig to 0, when the multiplier slips.
    pub(crate) fn combo_charge(&self) -> f32 {
        self.combo.charge()
    }

    /// Empty except during a tally.
    pub(crate) fn tally(&self) -> &[TallyLine] {
        &self.tally
    }

    /// In a bonus stage: the puzzle on show, from 1, and how many there are.
    pub(crate) fn puzzles(&self) -> Option<(u32, u32)> {
        self.stage.puzzles().map(|total| (self.puzzle, total))
    }

    /// In a crossing: the open cells that are joined to the left edge.
    pub(crate) fn path(&self) -> &[Pos] {
        &self.path
    }

    pub(in crate::play) fn round(&self) -> &Round {
        &self.round
    }

    /// When the latest tick fell.
    pub(in crate::play) fn time(&self) -> Millis {
        time_of_tick(self.ticks)
    }
}
