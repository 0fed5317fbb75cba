//! The things that can happen to the records.
//!
//! They are values so that they can be applied again to a file that another copy has changed.

use std::sync::{Arc, OnceLock};

use jiff::civil::Date;

use super::stats::Loss;
use super::{RunScore, Table};
use crate::play::{Device, GameId, Input, Millis, Mode, Recording, Session, Summary, Unranked};
use crate::rules::Status;
use crate::solver::{self, Blame};

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Finish(Finished),
    /// Also sets the initials that the next score gets.
    Rename {
        id: GameId,
        name: String,
    },
    StartDaily(Date),
    Choose {
        difficulty: String,
        no_guess: bool,
    },
    Taught,
}

/// A game that ended, or was abandoned under way.
#[derive(Clone, Debug)]
pub(crate) struct Finished {
    session: Arc<Session>,
    date: Date,
    loss: Arc<OnceLock<Loss>>,
}

impl Finished {
    /// Only copies the game. Whatever takes thought waits until the change is applied.
    pub(crate) fn new(session: &Session, date: Date) -> Self {
        Self {
            session: Arc::new(session.clone()),
            date,
            loss: Arc::default(),
        }
    }

    pub(crate) fn recording(&self) -> &Recording {
        self.session.recording()
    }

    /// A daily game belongs to its board's date, even if it ends after midnight.
    pub(super) fn date(&self) -> Date {
        match self.session.setup().mode {
            Mode::Daily(date) => date,
            _ => self.date,
        }
    }

    pub(super) fn device(&self) -> Device {
        self.session.device().unwrap_or(Device::Keys)
    }

    pub(super) fn table(&self) -> Table {
        Table::of(self.session.setup(), self.device())
    }

    /// `Playing` if it was abandoned. A run is never won.
    pub(crate) fn status(&self) -> Status {
        match self.session.run() {
            Some(_) if self.session.is_over() => Status::Lost,
            Some(_) => Status::Playing,
            None => self.session.round().game().status(),
        }
    }

    pub(crate) fn time(&self) -> Millis {
        let now = self.session.now();
        match self.session.run() {
            Some(_) => now,
            None => self.session.round().time(now),
        }
    }

    pub(crate) fn run(&self) -> Option<RunScore> {
        self.session.run().map(|run| RunScore {
            points: run.points(),
            stage: run.stage(),
        })
    }

    pub(crate) fn summary(&self) -> Summary {
        self.session.round().summary(self.session.now())
    }

    pub(super) fn is_ranked(&self) -> bool {
        self.session.unranked().is_none()
    }

    /// The session knows only its first reason, and a game can have several.
    pub(super) fn was(&self, reason: Unranked) -> bool {
        let mut steps = self.recording().steps.iter();
        steps.any(|step| step.input == Input::Unrank(reason))
    }

    pub(super) fn earns_a_score(&self) -> bool {
        match self.run() {
            Some(run) => self.status() == Status::Lost && run.points > 0,
            None => self.status() == Status::Won,
        }
    }

    /// Why a round was not won. The solver is asked once, however often the change is applied.
    pub(super) fn loss(&self) -> Loss {
        *self.loss.get_or_init(|| {
            let Some((view, mines)) = self.session.round().before_loss() else {
                return Loss::GaveUp;
            };
            match solver::verdict(&view, &mines).blame {
                Blame::ProvableMine => Loss::ProvableMine,
                Blame::NeedlessGuess => Loss::NeedlessGuess,
                Blame::ForcedGuess => Loss::ForcedGuess,
                Blame::Unknown => Loss::Unknown,
            }
        })
    }
}
