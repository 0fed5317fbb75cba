//! How to start a game, and to start another like it.

use crate::config::Config;
use crate::play::{self, GameId, Input, Layout, Recording, Session, Setup};
use crate::records::{self, Change};
use crate::rules::Status;
use crate::ui::Context;

#[derive(Clone, Debug)]
pub(crate) enum Plan {
    /// Each game gets a new seed, or today's board.
    Fresh(Setup),
    /// Each game starts as this one does, and never ranks.
    Practice(Box<Recording>),
}

impl Plan {
    pub(crate) fn on_board(name: &str, layout: Layout, config: &Config) -> Self {
        Self::Practice(Box::new(records::game_on(name, layout, config.game.rules)))
    }

    pub(crate) fn with_seed(setup: Setup, seed: u64) -> Self {
        let game = Recording::new(GameId(0), setup, Default::default(), seed);
        Self::Practice(Box::new(game))
    }

    /// The recorded game's board, with its first dig made: nowhere else is sure to be safe.
    pub(crate) fn again(recording: &Recording) -> Option<Self> {
        let layout = recording.layouts().next();
        let layout = layout.filter(|_| recording.setup.is_one_board())?;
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
        let Recording {
            id, rules, seed, ..
        } = *recording;
        let game = Recording::new(id, recording.setup.clone(), rules, seed);
        Some(Self::Practice(Box::new(game.on(layout))))
    }

    /// What follows a game that was resumed from a save.
    pub(super) fn like(recording: &Recording) -> Self {
        let setup = recording.setup.clone();
        if !recording.is_practice {
            return Self::Fresh(setup);
        }
        Self::again(recording).unwrap_or_else(|| Self::with_seed(setup, recording.seed))
    }

    /// The game is played under the rules that are now in force.
    pub(super) fn session(&self, cx: &mut Context) -> Session {
        let id = GameId(cx.random.seed());
        let game = cx.world.config().game;
        let recording = match self.clone() {
            Self::Fresh(Setup::Daily(_)) => {
                let today = cx.world.today;
                let is_practice = cx.world.records.daily(today).is_some();
                // A quick restart must not outrun the disk.
                cx.record_at_once(Change::StartDaily(today));
                Recording {
                    is_practice,
                    ..play::daily(id, today, game.rules)
                }
            }
            Self::Fresh(mut setup) => {
                if let Setup::Classic(board) | Setup::NoGuess(board, _) = &mut setup {
                    board.first_click = game.first_click;
                }
                Recording::new(id, setup, game.rules, cx.random.seed())
            }
            Self::Practice(start) => Recording {
                id,
                rules: game.rules,
                is_practice: true,
                ..*start
            },
        };
        Session::rewound(&recording)
    }
}
