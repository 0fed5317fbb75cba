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

/// Where a game stands, whether it is a round or a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    /// `Playing` if it is unfinished. A run is never won.
    pub(crate) status: Status,
    pub(crate) time: Millis,
    pub(crate) run: Option<RunScore>,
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

    pub(super) fn ending(&self) -> Ending {
        Ending::of(&self.session)
    }

    pub(super) fn summary(&self) -> Summary {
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
        let ending = self.ending();
        match ending.run {
            Some(run) => ending.status == Status::Lost && run.points > 0,
            None => ending.status == Status::Won,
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

impl Ending {
    pub(crate) fn of(session: &Session) -> Self {
        let Some(run) = session.run() else {
            return Self {
                status: session.round().game().status(),
                time: session.round().time(session.now()),
                run: None,
            };
        };
        Self {
            status: if session.is_over() {
                Status::Lost
            } else {
                Status::Playing
            },
            time: session.now(),
            run: Some(RunScore {
                points: run.points(),
                stage: run.stage(),
            }),
        }
    }
}
