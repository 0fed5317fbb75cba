//! What the history keeps of one game.

use std::sync::Arc;

use jiff::civil::Date;

use crate::play::{Device, GameId, Millis, RunScore};
use crate::records::book::Table;
use crate::records::words::Word;
use crate::rules::Status;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastGame {
    pub(crate) id: GameId,
    pub(crate) date: Date,
    /// Many games share these, which keeps a long history small.
    pub(crate) names: Arc<Names>,
    /// This is `Playing` if the game was abandoned.
    pub(crate) status: Status,
    pub(crate) time: Millis,
    pub(crate) device: Device,
    pub(crate) is_ranked: bool,
    pub(crate) is_aided: bool,
    pub(crate) detail: Detail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Names {
    pub(crate) table: Table,
    /// The board or the course had this name at the time.
    pub(crate) board: String,
    pub(crate) player: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Round(Work),
    Run(RunScore),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Work {
    pub(crate) solved_bbbv: u32,
    pub(crate) bbbv: u32,
    pub(crate) left: u32,
    pub(crate) right: u32,
    pub(crate) chords: u32,
    pub(crate) no_flags: bool,
}

impl PastGame {
    pub(crate) fn work(&self) -> Option<Work> {
        match self.detail {
            Detail::Round(work) => Some(work),
            Detail::Run(_) => None,
        }
    }

    pub(crate) fn run(&self) -> Option<RunScore> {
        match self.detail {
            Detail::Round(_) => None,
            Detail::Run(run) => Some(run),
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        self.status == Status::Won
    }

    pub(crate) fn has_no_flags(&self) -> bool {
        self.work().is_some_and(|work| work.no_flags)
    }

    /// Solved 3BV a second.
    pub(crate) fn speed(&self) -> Option<f64> {
        let work = self.work().filter(|_| self.time > 0)?;
        Some(f64::from(work.solved_bbbv) * 1000.0 / self.time as f64)
    }

    /// Solved 3BV a click, which players call IOE.
    pub(crate) fn efficiency(&self) -> Option<f64> {
        let work = self.work()?;
        let clicks = f64::from(work.left) + f64::from(work.right) + f64::from(work.chords);
        (clicks > 0.0).then(|| f64::from(work.solved_bbbv) / clicks)
    }

    /// Whatever there is to say beyond the result and the time.
    pub(crate) fn particulars(&self) -> String {
        let mut words = match self.detail {
            Detail::Run(run) => vec![
                format!("{} points", run.points),
                format!("stage {}", run.stage),
            ],
            Detail::Round(work) => vec![format!("3BV {}/{}", work.solved_bbbv, work.bbbv)],
        };
        words.extend(self.speed().map(|speed| format!("{speed:.2} 3BV/s")));
        words.extend(self.efficiency().map(|ioe| format!("IOE {ioe:.2}")));
        let marks = [
            (self.has_no_flags(), "no flags"),
            (self.is_aided, "flag aid"),
            (!self.is_ranked, "unranked"),
        ];
        words.extend(marks.iter().filter(|it| it.0).map(|it| it.1.to_owned()));
        words.join(", ")
    }

    pub(crate) fn result(&self) -> String {
        self.status.spell()
    }
}
