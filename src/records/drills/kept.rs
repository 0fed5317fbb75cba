//! One kept position, and when it is next due.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::play::puzzle::Drill;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewPosition {
    pub(crate) drill: Drill,
    pub(crate) mistake: Misplay,
    /// The player has answered it easily so many times in a row.
    pub(crate) streak: u8,
    /// The player last saw it at this time.
    pub(in crate::records) seen: Time,
}

/// Why a position was kept. The gravest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Misplay {
    ProvableMine,
    NeedlessGuess,
    LongStare,
}

/// How a drill was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Recall {
    /// It took a hint or a wrong move.
    Missed,
    Slow,
    Easy,
}

/// Time by two clocks, since a Pi's date may be years out or stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::records) struct Time {
    pub(in crate::records) date: Date,
    /// The player had finished so many games and drills.
    pub(in crate::records) plays: u32,
}

/// A position rests for so many days or so many plays, whichever pass first, by its streak.
const RESTS: [(u32, u32); 4] = [(0, 0), (1, 15), (3, 45), (7, 120)];

impl ReviewPosition {
    /// A position with this streak has become easy.
    pub(crate) const EASY: u8 = RESTS.len() as u8;

    pub(super) fn is_due(&self, now: Time) -> bool {
        let (days, plays) = RESTS[usize::from(self.streak)];
        // A date that has gone backwards says nothing of the time that has passed.
        let days_passed = (now.date - self.seen.date).get_days();
        days_passed >= days as i32 || now.plays.saturating_sub(self.seen.plays) >= plays
    }

    /// An answer that comes before the rest is over can end the streak, but cannot add to it.
    pub(super) fn answer(&mut self, recall: Recall, now: Time) {
        match recall {
            Recall::Missed => self.streak = 0,
            _ if !self.is_due(now) => return,
            Recall::Slow => {}
            Recall::Easy => self.streak += 1,
        }
        self.seen = now;
    }
}
