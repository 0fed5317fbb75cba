//! The lines of the records file that hold what the coach knows.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::layout::StoredLayout;
use crate::grid::Pos;
use crate::play::puzzle::Drill;
use crate::records::drills::{Drills, Kept, Mistake, Tally, Time};
use crate::records::words::Spelled;
use crate::solver::advice::pattern::Topic;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredDrill {
    Totals {
        plays: u32,
        made_easy: u32,
    },
    Tally {
        pattern: Spelled<Topic>,
        met: u32,
        missed: u32,
    },
    Position(Box<StoredPosition>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPosition {
    #[serde(flatten)]
    question: StoredQuestion,
    mistake: Spelled<Mistake>,
    streak: u8,
    seen: (Spelled<Date>, u32),
}

/// A drill's board, and the cells that it asks about.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredQuestion {
    pattern: Spelled<Topic>,
    asked: Vec<(u16, u16)>,
    board: StoredLayout,
}

impl StoredDrill {
    pub(super) fn all(drills: &Drills) -> impl Iterator<Item = Self> {
        let totals = (drills.plays > 0).then_some(Self::Totals {
            plays: drills.plays,
            made_easy: drills.made_easy,
        });
        let tallies = drills.tallies.iter().map(|(&topic, tally)| Self::Tally {
            pattern: Spelled(topic),
            met: tally.met,
            missed: tally.missed,
        });
        let positions = drills.kept.iter().map(StoredPosition::of);
        let positions = positions.map(Box::new).map(Self::Position);
        totals.into_iter().chain(tallies).chain(positions)
    }

    /// A position that cannot be played is left out.
    pub(super) fn add_to(self, drills: &mut Drills) {
        match self {
            Self::Totals { plays, made_easy } => {
                (drills.plays, drills.made_easy) = (plays, made_easy);
            }
            Self::Tally {
                pattern,
                met,
                missed,
            } => {
                let missed = missed.min(met);
                drills.tallies.insert(pattern.0, Tally { met, missed });
            }
            Self::Position(position) => {
                if let Some(kept) = position.kept() {
                    drills.keep(kept);
                }
            }
        }
    }
}

impl StoredPosition {
    fn of(kept: &Kept) -> Self {
        Self {
            question: StoredQuestion::of(&kept.drill),
            mistake: Spelled(kept.mistake),
            streak: kept.streak,
            seen: (Spelled(kept.seen.date), kept.seen.plays),
        }
    }

    fn kept(&self) -> Option<Kept> {
        let (Spelled(date), plays) = self.seen;
        Some(Kept {
            drill: self.question.drill()?,
            mistake: self.mistake.0,
            streak: self.streak.min(Kept::EASY - 1),
            seen: Time { date, plays },
        })
    }
}

impl StoredQuestion {
    pub(super) fn of(drill: &Drill) -> Self {
        Self {
            pattern: Spelled(drill.topic),
            asked: drill.asked.iter().map(|pos| (pos.x, pos.y)).collect(),
            board: StoredLayout::of(&drill.layout),
        }
    }

    /// `None` if it cannot be played.
    pub(super) fn drill(&self) -> Option<Drill> {
        let drill = Drill {
            layout: self.board.layout().ok()?,
            topic: self.pattern.0,
            asked: self.asked.iter().map(|&(x, y)| Pos::new(x, y)).collect(),
        };
        drill.is_playable().then_some(drill)
    }
}
