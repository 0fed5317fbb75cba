//! The lines of the records file that hold what the coach knows.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::layout::StoredLayout;
use crate::grid::Pos;
use crate::play::puzzle::Drill;
use crate::records::drills::{Drills, Misplay, ReviewPosition, ReviewTime, Tally};
use crate::solver::advice::pattern::Topic;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredDrill {
    Totals {
        plays: u32,
        made_easy: u32,
    },
    Tally {
        pattern: Topic,
        #[serde(flatten)]
        tally: Tally,
    },
    Position(Box<StoredPosition>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPosition {
    #[serde(flatten)]
    question: StoredQuestion,
    mistake: Misplay,
    streak: u8,
    seen: (Date, u32),
}

/// A drill's board, and the cells that it asks about.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredQuestion {
    pattern: Topic,
    asked: Vec<Pos>,
    board: StoredLayout,
}

impl StoredDrill {
    pub(super) fn all(drills: &Drills) -> impl Iterator<Item = Self> {
        let totals = (drills.plays > 0).then_some(Self::Totals {
            plays: drills.plays,
            made_easy: drills.made_easy,
        });
        let tallies = drills
            .tallies
            .iter()
            .map(|(&pattern, &tally)| Self::Tally { pattern, tally });
        let positions = drills.positions.iter().map(StoredPosition::of);
        let positions = positions.map(Box::new).map(Self::Position);
        totals.into_iter().chain(tallies).chain(positions)
    }

    /// A position that cannot be played is left out.
    pub(super) fn add_to(self, drills: &mut Drills) {
        match self {
            Self::Totals { plays, made_easy } => {
                (drills.plays, drills.made_easy) = (plays, made_easy);
            }
            Self::Tally { pattern, mut tally } => {
                tally.missed = tally.missed.min(tally.met);
                drills.tallies.insert(pattern, tally);
            }
            Self::Position(stored) => {
                if let Some(position) = stored.position() {
                    drills.keep(position);
                }
            }
        }
    }
}

impl StoredPosition {
    fn of(position: &ReviewPosition) -> Self {
        Self {
            question: StoredQuestion::of(&position.drill),
            mistake: position.mistake,
            streak: position.streak,
            seen: (position.seen.date, position.seen.plays),
        }
    }

    fn position(&self) -> Option<ReviewPosition> {
        let (date, plays) = self.seen;
        Some(ReviewPosition {
            drill: self.question.drill()?,
            mistake: self.mistake,
            streak: self.streak.min(ReviewPosition::EASY - 1),
            seen: ReviewTime { date, plays },
        })
    }
}

impl StoredQuestion {
    pub(super) fn of(drill: &Drill) -> Self {
        Self {
            pattern: drill.topic,
            asked: drill.asked.clone(),
            board: StoredLayout::of(&drill.layout),
        }
    }

    /// `None` if it cannot be played.
    pub(super) fn drill(&self) -> Option<Drill> {
        let drill = Drill {
            layout: self.board.layout().ok()?,
            topic: self.pattern,
            asked: self.asked.clone(),
        };
        drill.is_playable().then_some(drill)
    }
}
