//! The course of a run: what each stage asks, on what board, against what fuse.

use super::SECOND;
use super::fuse::Fuse;
use crate::generate::BoardSpec;
use crate::solver::Grade;

/// A stage's number, from 1. Everything about it but the mines follows from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stage(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StageKind {
    Clear,
    Crossing,
    Bonus,
}

/// The stages of every zone.
const ORDER: [StageKind; 4] = [
    StageKind::Clear,
    StageKind::Crossing,
    StageKind::Clear,
    StageKind::Bonus,
];

impl Stage {
    pub(super) const FIRST: Self = Self(1);

    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub(super) fn kind(self) -> StageKind {
        ORDER[(self.0 - 1) as usize % ORDER.len()]
    }

    pub(super) fn zone(self) -> u32 {
        (self.0 - 1) / ORDER.len() as u32
    }

    /// The board of a stage that is played on one.
    pub(super) fn spec(self) -> BoardSpec {
        let grown = |from: u32, stages_a_cell: u32, to: u32| {
            (from + (self.0 - 1) / stages_a_cell).min(to) as u16
        };
        let (width, height) = match self.kind() {
            StageKind::Crossing => (grown(13, 1, 18), grown(6, 6, 9)),
            StageKind::Clear | StageKind::Bonus => (grown(9, 2, 18), grown(7, 4, 10)),
        };
        let per_mille = match self.kind() {
            StageKind::Crossing => 160 + 3 * self.0.min(25),
            StageKind::Clear | StageKind::Bonus => 125 + 3 * self.0.min(30),
        };
        let mines = u32::from(width * height) * per_mille / 1000;
        BoardSpec::of(width, height, mines)
    }

    /// The hardest logic that the stage may need.
    pub(super) fn hardest(self) -> Grade {
        match self.zone() {
            0 => Grade::Single,
            1..=3 => Grade::Pair,
            4..=5 => Grade::Several,
            _ => Grade::Count,
        }
    }

    /// Both the length and the refill shrink without limit, which is why every run ends.
    pub(super) fn fuse(self) -> Fuse {
        let shrunk =
            |first: u32, halved_after: u32| first * halved_after / (halved_after + self.0 - 1);
        match self.kind() {
            StageKind::Clear | StageKind::Crossing => {
                Fuse::new(shrunk(22 * SECOND, 18), shrunk(SECOND * 3 / 2, 4))
            }
            StageKind::Bonus => Fuse::new(shrunk(12 * SECOND, 24), 0),
        }
    }

    /// How many puzzles the stage sets, if it is made of them.
    pub(super) fn puzzles(self) -> Option<u32> {
        (self.kind() == StageKind::Bonus).then(|| (3 + self.zone()).min(5))
    }
}

impl StageKind {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Clear => "CLEAR THE FIELD",
            Self::Crossing => "CROSSING",
            Self::Bonus => "BONUS",
        }
    }

    pub(crate) fn goal(self) -> &'static str {
        match self {
            Self::Clear => "Open every safe cell",
            Self::Crossing => "Dig to the right edge",
            Self::Bonus => "Dig one provably safe cell",
        }
    }
}
