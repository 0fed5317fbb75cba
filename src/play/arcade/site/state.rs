//! Time, points and lives.

use crate::grid::Pos;
use crate::play::Rule;
use crate::play::arcade::combo::Combo;
use crate::play::arcade::fuse::Fuse;
use crate::play::arcade::script::Script;
use crate::play::arcade::{Ground, Kit, Logbook, Perk, SECOND, Stage};
use crate::play::{Happening, Layout, Round, RunEvent};
use crate::rules::{QuestionMarks, Rules, View};

#[derive(Debug)]
pub(in crate::play::arcade) struct Site {
    pub(in crate::play::arcade) script: Script,
    pub(in crate::play::arcade) stage: Stage,
    pub(in crate::play::arcade) round: Round,
    pub(in crate::play::arcade) ground: Ground,
    pub(in crate::play::arcade) fuse: Fuse,
    pub(in crate::play::arcade) combo: Combo,
    pub(in crate::play::arcade) kit: Kit,
    pub(in crate::play::arcade) points: u64,
    pub(in crate::play::arcade) lives: u32,
    pub(in crate::play::arcade) so_far: StageSoFar,
    pub(in crate::play::arcade) logbook: Logbook,
    /// The latest insight, or a puzzle's answer, is this cell, which this view proves.
    pub(in crate::play::arcade) last_insight: Option<(Pos, View)>,
    /// These gather during a call to the run, and are handed over at its end.
    pub(in crate::play::arcade) happenings: Vec<Happening>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::play::arcade) struct StageSoFar {
    pub(in crate::play::arcade) ticks: u32,
    /// Proven digs solved this much 3BV.
    pub(in crate::play::arcade) bbbv: u32,
    /// Lost lives, guesses and failed puzzles all count.
    pub(in crate::play::arcade) mistakes: u32,
    pub(in crate::play::arcade) largest_defusal: usize,
    pub(super) last_dig: Option<Pos>,
    pub(in crate::play::arcade) last_dig_tick: u32,
    /// The fuse and the combo stand still until this tick.
    pub(in crate::play::arcade) frozen_until: u32,
    /// The goal has been met on this many of the stage's boards.
    pub(in crate::play::arcade) boards_done: u8,
    /// Roofs and bombs let this many ticks go by before they move on.
    pub(in crate::play::arcade) respite: u32,
}

const FIRST_LIVES: u32 = 3;
const MOST_LIVES: u32 = 5;
const RESPITE: u32 = 8 * SECOND;

impl Site {
    pub(in crate::play::arcade) fn new(
        script: Script,
        stage: Stage,
        layout: &Layout,
        mut rules: Rules,
    ) -> Self {
        if stage.has(Rule::FlagsOnly) {
            rules.question_marks = QuestionMarks::Off;
            rules.limit_flags = false;
        }
        Self {
            script,
            round: Round::on(layout, rules),
            ground: Ground::default(),
            fuse: Fuse::of(&stage, 100),
            stage,
            combo: Combo::new(),
            kit: Kit::default(),
            points: 0,
            lives: FIRST_LIVES,
            so_far: StageSoFar::default(),
            logbook: Logbook::default(),
            last_insight: None,
            happenings: Vec::new(),
        }
    }

    pub(in crate::play::arcade) fn change_board(&mut self, layout: &Layout) {
        self.round = Round::on(layout, self.round.game().rules());
        self.ground = Ground::default();
        self.last_insight = None;
        self.so_far.last_dig = None;
        self.fuse = Fuse::of(&self.stage, self.kit.percent(Perk::FusePercent));
        self.emit(RunEvent::BoardDealt);
    }

    /// Where the player dug last on this board, or its middle.
    pub(in crate::play::arcade) fn last_dig(&self) -> Pos {
        let middle = || self.round.game().shape().centre();
        self.so_far.last_dig.unwrap_or_else(middle)
    }

    pub(in crate::play::arcade) fn is_clock_stopped(&self) -> bool {
        self.stage.is_untimed || self.so_far.ticks < self.so_far.frozen_until
    }

    /// Lets a tick go by, at the cost of a life if the fuse runs out.
    pub(in crate::play::arcade) fn pass_time(&mut self) {
        if !self.is_clock_stopped() {
            self.change_combo(Combo::drain);
        }
        self.burn_fuse();
        if self.fuse.is_out() {
            self.suffer(RunEvent::FuseOut);
        }
    }

    pub(in crate::play::arcade) fn burn_fuse(&mut self) {
        if self.is_clock_stopped() {
            return;
        }
        self.fuse.burn();
        if self.fuse.is_low() && !self.fuse.is_out() && self.so_far.ticks.is_multiple_of(SECOND) {
            self.emit(RunEvent::FuseTick);
        }
    }

    /// The ticks between one danger and the next.
    pub(in crate::play::arcade) fn period(&self) -> u32 {
        (u32::from(self.stage.period) * 100 / self.kit.percent(Perk::DangerPercent)).max(1)
    }

    /// Uses up some ticks of the respite after a lost life, and returns whether there was any.
    pub(in crate::play::arcade) fn spend_respite(&mut self, ticks: u32) -> bool {
        let left = self.so_far.respite;
        self.so_far.respite = left.saturating_sub(ticks);
        left > 0
    }

    /// What some points come to, with the combo and the gear.
    pub(in crate::play::arcade) fn worth(&self, points: u32) -> u64 {
        let is_sprinting = self.so_far.ticks < self.kit.perk(Perk::SprintTicks);
        let percent = self.kit.percent(Perk::PointsPercent) * (1 + u32::from(is_sprinting));
        u64::from(points) * u64::from(self.combo.level() * percent) / 100
    }

    /// Awards points that pop up over a cell.
    pub(in crate::play::arcade) fn score(&mut self, at: Pos, points: u64) {
        self.emit(RunEvent::Scored { at, points });
        self.award(points);
    }

    pub(in crate::play::arcade) fn score_a_prize(&mut self, at: Pos) {
        self.score(at, self.worth(self.stage.pay.prize.into()));
    }

    pub(in crate::play::arcade) fn award(&mut self, points: u64) {
        let earned = self.stage.pay.extra_lives(self.points);
        self.points = self.points.saturating_add(points);
        for _ in earned..self.stage.pay.extra_lives(self.points) {
            self.gain_life();
        }
    }

    pub(in crate::play::arcade) fn gain_life(&mut self) {
        if (1..MOST_LIVES).contains(&self.lives) {
            self.lives += 1;
            self.emit(RunEvent::ExtraLife);
        }
    }

    /// Any harm costs a life, but a helmet can take a mine, a bomb or a roof.
    pub(in crate::play::arcade) fn suffer(&mut self, harm: RunEvent) {
        self.emit(harm.clone());
        if harm != RunEvent::FuseOut && self.kit.has_a_shield() {
            self.kit.shields_spent += 1;
            self.emit(RunEvent::Shielded);
        } else {
            self.lives = self.lives.saturating_sub(1);
        }
        self.logbook.last_harm = Some(harm);
        self.count_mistake();
        if self.lives > 0 {
            self.recover();
        } else if self.stage.has(Rule::MinesStayHidden) {
            self.round.survive();
        }
    }

    pub(in crate::play::arcade) fn take_a_credit(&mut self) {
        self.logbook.continues += 1;
        self.lives = FIRST_LIVES;
        self.recover();
    }

    pub(in crate::play::arcade) fn count_mistake(&mut self) {
        self.so_far.mistakes += 1;
        if !self.kit.has(Perk::KeepsCombo) {
            self.change_combo(Combo::reset);
        }
    }

    pub(in crate::play::arcade) fn change_combo(&mut self, change: impl FnOnce(&mut Combo)) {
        let before = self.combo.level();
        change(&mut self.combo);
        self.logbook.best_combo = self.logbook.best_combo.max(self.combo.level());
        match self.combo.level() {
            level if level > before => self.emit(RunEvent::ComboUp(level)),
            1 if before > 1 => self.emit(RunEvent::ComboLost),
            _ => {}
        }
    }

    pub(in crate::play::arcade) fn emit(&mut self, event: RunEvent) {
        self.happenings.push(Happening::Arcade(event));
    }

    /// A new life comes with a new fuse, a clean board and a respite, so that one slip does not
    /// bring on the next.
    fn recover(&mut self) {
        self.fuse.renew();
        self.round.survive();
        self.ground.twisted.clear();
        self.ground.is_dark = false;
        self.so_far.respite = RESPITE;
    }
}
