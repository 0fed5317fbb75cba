//! How to start a game, and to start another like it.

use super::{GameId, Input, Layout, Recording, Session, Setup, Step, Unranked};
use crate::rules::{Rules, Status};

#[derive(Clone, Debug)]
pub(crate) enum Plan {
    /// Each game gets a new seed, or today's board.
    Fresh(Setup),
    /// Each game starts where this one stops, and never ranks.
    Practice(Box<Recording>),
}

impl Plan {
    pub(crate) fn with_seed(setup: Setup, seed: u64) -> Self {
        let game = Recording::new(GameId(0), setup, Rules::default(), seed);
        Self::Practice(Box::new(game))
    }

    /// The recorded game's board, with its first dig made: nowhere else is sure to be safe.
    pub(crate) fn again(recording: &Recording) -> Option<Self> {
        let layout = with_safe_start(recording.final_layout()?, recording);
        let Recording {
            id, rules, seed, ..
        } = *recording;
        let game = Recording::new(id, recording.setup.clone(), rules, seed);
        Some(Self::Practice(Box::new(game.on(layout))))
    }

    /// Takes over a replay of one board where it stands, or just before its fatal move.
    pub(crate) fn playing_on(replay: &Session) -> Option<Self> {
        let status = replay.standing().status;
        let is_open = status != Status::Won && replay.round().has_started();
        let mut game = replay.so_far().filter(|_| is_open)?;
        // The mark shows where the player's own moves begin. At time 0 a file would take it for
        // the mark of a practice game.
        game.length = game.length.max(1);
        let revival = (status == Status::Lost).then_some(Input::Continue);
        let inputs = revival
            .into_iter()
            .chain([Input::Unrank(Unranked::KnownBoard)]);
        let at = game.length;
        game.steps.extend(inputs.map(|input| Step { at, input }));
        Some(Self::Practice(Box::new(game)))
    }

    /// What follows a game that was resumed from a save.
    pub(crate) fn like(recording: &Recording) -> Self {
        let setup = recording.setup.clone();
        if !recording.is_practice {
            return Self::Fresh(setup);
        }
        Self::again(recording).unwrap_or_else(|| Self::with_seed(setup, recording.seed))
    }
}

/// The board of `recording` with the game's first dig made, unless that dig would end the game or
/// the board has open cells of its own.
pub(crate) fn with_safe_start(mut layout: Layout, recording: &Recording) -> Layout {
    let mut session = Session::rewound(recording);
    let first_dig = recording.steps.iter().find_map(|step| {
        session.apply(step.at, step.input);
        match step.input {
            Input::Dig(pos) if session.round().has_started() => pos,
            _ => None,
        }
    });
    if let Some(start) = first_dig.filter(|_| layout.opened.is_empty()) {
        let Layout { field, opened, .. } = Layout::opened_at(layout.field.clone(), start);
        if opened.len() as u32 + field.mine_count() < field.shape().cell_count() {
            layout.opened = opened;
        }
    }
    layout
}
