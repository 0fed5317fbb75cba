//! The count at the end of a stage.

use super::fuse::Fuse;
use super::score;
use super::stage::{Stage, StageKind};
use crate::play::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TallyLine {
    pub(crate) label: &'static str,
    pub(crate) points: u64,
}

/// How a stage has gone so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StageRecord {
    /// Solved by proven digs.
    pub(super) bbbv: u32,
    /// Lives lost, guesses made and puzzles failed.
    pub(super) mistakes: u32,
    /// The percentages of fuse left at each solved puzzle, added up.
    pub(super) puzzle_fuse: u32,
}

impl StageRecord {
    pub(super) fn tally(
        self,
        stage: Stage,
        round: &Round,
        fuse: Fuse,
        combo: u32,
    ) -> Vec<TallyLine> {
        let line = |label, percent: u32| TallyLine {
            label,
            points: score::tally_line(stage, percent),
        };
        let summary = round.summary(0);
        let efficiency = line(
            "EFFICIENCY",
            self.bbbv * 100 / summary.clicks.total().max(1),
        );
        let flawless = if self.mistakes == 0 { 100 } else { 0 };
        match stage.kind() {
            StageKind::Clear => vec![
                line("TIME LEFT", fuse.percent()),
                efficiency,
                line("NO MISTAKES", flawless),
            ],
            StageKind::Crossing => {
                // Paying for the ground left alone makes it pointless to clear it first.
                let spared = summary.bbbv.total - summary.bbbv.solved;
                let shortcut = TallyLine {
                    label: "SHORTCUT",
                    points: score::bbbv(spared, combo),
                };
                vec![
                    line("TIME LEFT", fuse.percent()),
                    shortcut,
                    line("NO MISTAKES", flawless),
                ]
            }
            StageKind::Bonus => vec![
                line("TIME LEFT", self.puzzle_fuse / stage.puzzles().unwrap_or(1)),
                line("PERFECT", 2 * flawless),
            ],
        }
    }
}
