//! The board of a run with its fuse, combo, score and lives, and what a dig earns or costs.

use super::combo::Combo;
use super::fuse::Fuse;
use super::script::Script;
use super::{SECOND, Stage};
use crate::grid::Pos;
use crate::play::{Happening, Input, Layout, Millis, Round, RunEvent};
use crate::rules::{Rules, View};
use crate::solver::{Grade, Judgement};

#[derive(Debug)]
pub(super) struct Site {
    pub(super) script: Script,
    pub(super) stage: Stage,
    pub(super) round: Round,
    pub(super) fuse: Fuse,
    pub(super) combo: Combo,
    pub(super) points: u64,
    pub(super) lives: u32,
    pub(super) so_far: StageSoFar,
    last_insight: Option<Dig>,
    /// These gather during a call to the run, and are handed over at its end.
    pub(super) happenings: Vec<Happening>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StageSoFar {
    pub(super) ticks: u32,
    /// Proven digs solved this much 3BV.
    pub(super) bbbv: u32,
    /// Lost lives, guesses and failed puzzles all count.
    pub(super) mistakes: u32,
}

/// A dig or chord that has just opened something.
#[derive(Clone, Debug)]
pub(super) struct Dig {
    /// The player knew this when they made it.
    pub(super) view: View,
    /// There is at least one.
    targets: Vec<Pos>,
    bbbv: u32,
    mine: Option<Pos>,
    judgement: Judgement,
}

const FIRST_LIVES: u32 = 3;
const MOST_LIVES: u32 = 5;
/// Hard logic takes time, so an insight feeds the fuse as much as this many 3BV.
const INSIGHT_REFILL: u32 = 2;
/// Cells this close that were provable together belong to one deduction.
const DEDUCTION_SPAN: u16 = 4;

impl Site {
    pub(super) fn new(script: Script, stage: Stage, layout: &Layout, rules: Rules) -> Self {
        Self {
            script,
            round: Round::on(layout, rules),
            fuse: Fuse::of(&stage),
            stage,
            combo: Combo::new(),
            points: 0,
            lives: FIRST_LIVES,
            so_far: StageSoFar::default(),
            last_insight: None,
            happenings: Vec::new(),
        }
    }

    pub(super) fn change_board(&mut self, layout: &Layout) {
        self.round = Round::on(layout, self.round.game().rules());
        self.last_insight = None;
        self.fuse = Fuse::of(&self.stage);
        self.emit(RunEvent::BoardDealt);
    }

    /// Makes the move, and returns it if it opened anything.
    pub(super) fn make_move(&mut self, at: Millis, input: Input) -> Option<Dig> {
        let targets = self.round.targets(input);
        let game = self.round.game();
        let before = (!targets.is_empty()).then(|| (game.view(), game.bbbv().solved));
        let played = self.round.apply(at, input)?;
        self.happenings.push(Happening::Played(played));
        let (view, solved) = before?;
        let game = self.round.game();
        let is_mine = |pos: &Pos| game.minefield().is_mine(*pos);
        Some(Dig {
            judgement: self.script.judge(&view, &targets),
            mine: targets.iter().copied().find(is_mine),
            bbbv: game.bbbv().solved - solved,
            view,
            targets,
        })
    }

    /// Pays for a proven dig, or takes the price of a guess or a mine.
    pub(super) fn settle(&mut self, dig: Dig) {
        if let Some(mine) = dig.mine {
            self.hit_mine(mine, &dig.view);
        } else if dig.is_sound() {
            self.reward(dig);
        } else {
            self.so_far.mistakes += 1;
            self.emit(RunEvent::Guessed(dig.at()));
            self.change_combo(Combo::reset);
        }
    }

    /// Lets a tick go by, at the cost of a life if the fuse runs out.
    pub(super) fn pass_time(&mut self) {
        self.change_combo(Combo::drain);
        self.burn_fuse();
        if self.fuse.is_out() {
            self.emit(RunEvent::FuseOut);
            self.lose_life();
        }
    }

    pub(super) fn burn_fuse(&mut self) {
        self.fuse.burn();
        if self.fuse.is_low() && !self.fuse.is_out() && self.so_far.ticks.is_multiple_of(SECOND) {
            self.emit(RunEvent::FuseTick);
        }
    }

    pub(super) fn times_combo(&self, points: u32) -> u64 {
        u64::from(points) * u64::from(self.combo.level())
    }

    /// Awards points that pop up over a cell.
    pub(super) fn score(&mut self, at: Pos, points: u64) {
        self.emit(RunEvent::Scored { at, points });
        self.award(points);
    }

    pub(super) fn award(&mut self, points: u64) {
        let earned = self.stage.pay.extra_lives(self.points);
        self.points += points;
        for _ in earned..self.stage.pay.extra_lives(self.points) {
            if self.lives < MOST_LIVES {
                self.lives += 1;
                self.emit(RunEvent::ExtraLife);
            }
        }
    }

    pub(super) fn emit(&mut self, event: RunEvent) {
        self.happenings.push(Happening::Arcade(event));
    }

    fn reward(&mut self, dig: Dig) {
        let (at, bbbv, pay) = (dig.at(), dig.bbbv, self.stage.pay);
        self.so_far.bbbv += bbbv;
        self.fuse.feed(bbbv);
        if bbbv > 0 {
            self.score(at, u64::from(bbbv) * self.times_combo(pay.bbbv));
        }
        if let Some(grade) = dig.needed_grade()
            && let Some(bonus) = pay.for_insight(grade)
            && !self.repeats_last_insight(&dig)
        {
            let points = self.times_combo(bonus);
            self.emit(RunEvent::Insight { at, grade, points });
            self.award(points);
            self.fuse.feed(INSIGHT_REFILL);
            self.change_combo(Combo::leap);
            self.last_insight = Some(dig);
        } else {
            self.change_combo(|combo| combo.step(bbbv.max(1)));
        }
    }

    /// Whether the dig only collects on a deduction that has been paid for.
    fn repeats_last_insight(&mut self, dig: &Dig) -> bool {
        self.last_insight.as_ref().is_some_and(|last| {
            dig.at().distance(last.at()) <= DEDUCTION_SPAN
                && matches!(
                    self.script.judge(&last.view, &dig.targets),
                    Judgement::Proven { .. }
                )
        })
    }

    fn hit_mine(&mut self, at: Pos, before: &View) {
        let game = self.round.game();
        // A chord can open the safe cell along with the mine.
        let missed = (self.script.safe_cell(before, at))
            .filter(|&pos| !game.is_open(pos))
            .or_else(|| self.script.safe_cell(&game.view(), at));
        self.emit(RunEvent::MineHit { at, missed });
        self.lose_life();
    }

    /// A new life comes with a new fuse, so that one slip does not bring on the next.
    fn lose_life(&mut self) {
        self.so_far.mistakes += 1;
        self.change_combo(Combo::reset);
        self.lives -= 1;
        if self.lives > 0 {
            self.fuse.renew();
            self.round.survive();
        }
    }

    fn change_combo(&mut self, change: impl FnOnce(&mut Combo)) {
        let before = self.combo.level();
        change(&mut self.combo);
        match self.combo.level() {
            level if level > before => self.emit(RunEvent::ComboUp(level)),
            1 if before > 1 => self.emit(RunEvent::ComboLost),
            _ => {}
        }
    }
}

impl Dig {
    pub(super) fn at(&self) -> Pos {
        self.targets[0]
    }

    /// What the solver cannot settle in time is not held against the player.
    pub(super) fn is_sound(&self) -> bool {
        let is_proven = matches!(
            self.judgement,
            Judgement::Proven { .. } | Judgement::Unknown
        );
        is_proven && self.mine.is_none()
    }

    /// The grade of its proof, if there was no easier move close by.
    fn needed_grade(&self) -> Option<Grade> {
        match self.judgement {
            Judgement::Proven { grade, needed } => needed.then_some(grade),
            _ => None,
        }
    }
}
