//! What a move earns or costs.

use super::Run;
use crate::grid::Pos;
use crate::play::arcade::combo::Combo;
use crate::play::arcade::{RunEvent, SECOND, StageKind, crossing, score};
use crate::play::{Happening, Input, Millis};
use crate::rules::{Status, View};
use crate::solver::{self, Grade, Judgement};

/// A dig or chord that has just opened something.
#[derive(Clone, Debug)]
pub(super) struct Dig {
    /// What the player knew when they made it.
    view: View,
    /// Never empty.
    targets: Vec<Pos>,
    bbbv: u32,
}

enum Ruling {
    /// With its grade, if there was no easier move there.
    Sound(Option<Grade>),
    Lucky,
    Mine(Pos),
}

/// How long an answered puzzle stays. A failed one has an answer to study.
const SOLVED_BEAT: u32 = SECOND * 2 / 3;
const FAILED_BEAT: u32 = 2 * SECOND;
/// Hard logic takes time, so an insight feeds the fuse as much as this many 3BV.
const INSIGHT_REFILL: u32 = 2;
/// Cells this close that were provable together belong to one deduction.
const DEDUCTION_SPAN: u16 = 4;

impl Run {
    pub(super) fn play(&mut self, at: Millis, input: Input) {
        let Some(dig) = self.make_move(at, input) else {
            return;
        };
        let ruling = self.rule_on(&dig);
        if self.puzzles().is_some() {
            return match ruling {
                Ruling::Sound(_) => self.solve_puzzle(dig.at()),
                Ruling::Lucky | Ruling::Mine(_) => self.fail_puzzle(&dig.view),
            };
        }
        match ruling {
            Ruling::Sound(grade) => self.reward(dig, grade),
            Ruling::Lucky => self.guess(dig.at()),
            Ruling::Mine(mine) => self.hit_mine(mine, &dig.view),
        }
        self.trace_path();
        if self.lives > 0 && self.goal_is_met() {
            self.clear_stage();
        }
    }

    fn make_move(&mut self, at: Millis, input: Input) -> Option<Dig> {
        let targets = self.round.targets(input);
        let game = self.round.game();
        let before = (!targets.is_empty()).then(|| (game.view(), game.bbbv().solved));
        let played = self.round.apply(at, input)?;
        self.happenings.push(Happening::Played(played));
        let (view, solved) = before?;
        Some(Dig {
            view,
            targets,
            bbbv: self.round.game().bbbv().solved - solved,
        })
    }

    fn rule_on(&self, dig: &Dig) -> Ruling {
        let field = self.round.game().minefield();
        if let Some(&mine) = dig.targets.iter().find(|&&pos| field.is_mine(pos)) {
            return Ruling::Mine(mine);
        }
        match solver::judge(&dig.view, &dig.targets) {
            Judgement::Proven { grade, needed } => Ruling::Sound(needed.then_some(grade)),
            // What the solver cannot settle in time is not held against the player.
            Judgement::Unknown => Ruling::Sound(None),
            Judgement::Guess { .. } | Judgement::Mine => Ruling::Lucky,
        }
    }

    fn goal_is_met(&self) -> bool {
        let game = self.round.game();
        let is_cleared = game.status() == Status::Won;
        match self.kind() {
            StageKind::Crossing => is_cleared || crossing::reach(&self.path) == game.size().width(),
            StageKind::Clear | StageKind::Bonus => is_cleared,
        }
    }

    fn reward(&mut self, dig: Dig, grade: Option<Grade>) {
        let (at, bbbv) = (dig.at(), dig.bbbv);
        self.record.bbbv += bbbv;
        self.fuse.feed(bbbv);
        if bbbv > 0 {
            let points = score::bbbv(bbbv, self.combo());
            self.emit(RunEvent::Scored { at, points });
            self.award(points);
        }
        if let Some(grade) = grade
            && let Some(points) = score::insight(grade, self.combo())
            && !self
                .last_insight
                .as_ref()
                .is_some_and(|last| dig.repeats(last))
        {
            self.emit(RunEvent::Insight { at, grade, points });
            self.award(points);
            self.fuse.feed(INSIGHT_REFILL);
            self.change_combo(Combo::leap);
            self.last_insight = Some(dig);
        } else {
            self.change_combo(|combo| combo.step(bbbv.max(1)));
        }
    }

    fn guess(&mut self, at: Pos) {
        self.record.mistakes += 1;
        self.emit(RunEvent::Guessed(at));
        self.change_combo(Combo::reset);
    }

    fn hit_mine(&mut self, at: Pos, before: &View) {
        let game = self.round.game();
        // A chord can open the safe cell along with the mine.
        let missed = solver::next_safe(before, at, Grade::Count)
            .filter(|&pos| !game.is_open(pos))
            .or_else(|| solver::next_safe(&game.view(), at, Grade::Count));
        self.emit(RunEvent::MineHit { at, missed });
        self.lose_life();
    }

    fn solve_puzzle(&mut self, at: Pos) {
        let points = score::puzzle(self.stage);
        self.record.puzzle_fuse += self.fuse.percent();
        self.beat = Some(SOLVED_BEAT);
        self.emit(RunEvent::PuzzleSolved(at));
        self.emit(RunEvent::Scored { at, points });
        self.award(points);
    }

    pub(super) fn fail_puzzle(&mut self, puzzle: &View) {
        let answer = solver::next_safe(puzzle, puzzle.size().centre(), Grade::Count);
        self.round.survive();
        self.record.mistakes += 1;
        self.beat = Some(FAILED_BEAT);
        self.emit(RunEvent::PuzzleFailed { answer });
    }
}

impl Dig {
    fn at(&self) -> Pos {
        self.targets[0]
    }

    /// Whether this only collects on the deduction that `earlier` was paid for.
    fn repeats(&self, earlier: &Dig) -> bool {
        self.at().distance(earlier.at()) <= DEDUCTION_SPAN
            && matches!(
                solver::judge(&earlier.view, &self.targets),
                Judgement::Proven { .. }
            )
    }
}
