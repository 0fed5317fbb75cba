//! A run from its first card to game over.

use super::combo::Combo;
use super::fuse::Fuse;
use super::stage::Stage;
use super::{StageKind, TallyLine, deal, score};
use crate::grid::Pos;
use crate::play::{Layout, Round};
use crate::rules::Rules;

#[derive(Clone, Debug)]
pub(crate) struct Run {
    stage: Stage,
    round: Round,
    phase: Phase,
    phase_ticks: u32,
    points: u64,
    lives: u32,
    fuse: Fuse,
    combo: Combo,
    tally: Vec<TallyLine>,
    path: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Card,
    Playing,
    Tally,
    GameOver,
}

impl Run {
    pub(in crate::play) fn new(rules: Rules, seed: u64) -> Self {
        let layout: Layout = deal::deal(Stage::FIRST, seed);
        Self {
            stage: Stage::FIRST,
            round: Round::on(&layout, rules),
            phase: Phase::Card,
            phase_ticks: 0,
            points: 0,
            lives: score::FIRST_LIVES,
            fuse: Stage::FIRST.fuse(),
            combo: Combo::new(),
            tally: Vec::new(),
            path: Vec::new(),
        }
    }
    pub(crate) fn stage(&self) -> u32 {
        self.stage.0
    }
    pub(crate) fn kind(&self) -> StageKind {
        self.stage.kind()
    }
    pub(crate) fn zone(&self) -> u32 {
        self.stage.zone()
    }
    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }
    pub(crate) fn phase_ticks(&self) -> u32 {
        self.phase_ticks
    }
    pub(crate) fn points(&self) -> u64 {
        self.points
    }
    pub(crate) fn lives(&self) -> u32 {
        self.lives
    }
    pub(crate) fn fuse(&self) -> f32 {
        self.fuse.fraction()
    }
    pub(crate) fn fuse_is_low(&self) -> bool {
        self.fuse.is_low()
    }
    pub(crate) fn combo(&self) -> u32 {
        self.combo.level()
    }
    pub(crate) fn combo_charge(&self) -> f32 {
        self.combo.charge()
    }
    pub(crate) fn tally(&self) -> &[TallyLine] {
        &self.tally
    }
    pub(crate) fn puzzles(&self) -> Option<(u32, u32)> {
        self.stage.puzzles().map(|total| (1, total))
    }
    pub(crate) fn path(&self) -> &[Pos] {
        &self.path
    }
}
