//! How to start a game, and to start another like it.

use crate::config::Config;
use crate::play::{self, GameId, Input, Layout, Mode, Recording, Session, Setup, Unranked};
use crate::records::{self, Change};
use crate::rules::Status;
use crate::ui::Context;

#[derive(Clone, Debug)]
pub(crate) enum Plan {
    /// A new random board each time, under the rules then in force.
    Fresh(Setup),
    /// The same seed or board each time, which never ranks.
    Known(Setup, Option<Layout>),
    /// Today's board. Only the first attempt ranks.
    Daily,
}

impl Plan {
    pub(crate) fn on_board(name: &str, layout: Layout, config: &Config) -> Self {
        Self::Known(records::board_setup(name, &layout, config), Some(layout))
    }

    /// The recorded game's board, with its first dig made: nowhere else is sure to be safe.
    pub(crate) fn again(recording: &Recording) -> Option<Self> {
        let layout = recording
            .layouts
            .first()
            .filter(|_| recording.setup.mode != Mode::Arcade)?;
        let mut session = Session::rewound(recording);
        let first_dig = recording.steps.iter().find_map(|step| {
            session.apply(step.at, step.input);
            match step.input {
                Input::Dig(pos) if session.round().has_started() => pos,
                _ => None,
            }
        });
        let goes_on = session.round().game().status() == Status::Playing;
        let layout = match first_dig {
            Some(start) if goes_on && layout.opened.is_empty() => {
                Layout::opened_at(layout.field.clone(), start)
            }
            _ => layout.clone(),
        };
        Some(Self::Known(recording.setup.clone(), Some(layout)))
    }

    /// What follows a game that was resumed from a save.
    pub(super) fn like(setup: &Setup) -> Self {
        match setup.mode {
            Mode::Daily(_) => Self::Daily,
            _ => Self::Fresh(setup.clone()),
        }
    }

    pub(super) fn session(&self, cx: &mut Context) -> Session {
        let id = GameId(cx.random.seed());
        let game = cx.world.config().game;
        let (setup, layout, is_known) = match self.clone() {
            Self::Fresh(setup) => {
                let setup = Setup {
                    seed: cx.random.seed(),
                    first_click: game.first_click,
                    rules: game.rules,
                    ..setup
                };
                (setup, None, false)
            }
            Self::Known(setup, layout) => (
                Setup {
                    rules: game.rules,
                    ..setup
                },
                layout,
                true,
            ),
            Self::Daily => {
                let today = cx.world.today;
                let (setup, layout) = play::daily(today, game.rules);
                let is_known = cx.world.records.daily(today).is_some();
                // A quick restart must not outrun the disk.
                cx.record_at_once(Change::StartDaily(today));
                (setup, Some(layout), is_known)
            }
        };
        let mut session = Session::new(id, setup, layout);
        if is_known {
            session.apply(0, Input::Unrank(Unranked::KnownBoard));
        }
        session
    }
}
