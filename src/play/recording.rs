//! All that it takes to play a game again. Saves and replays are both recordings.

use std::fmt;

use super::{Input, Millis, Setup};
use crate::grid::Pos;
use crate::rules::{Game, Minefield, Move, Outcome, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recording {
    pub(crate) id: GameId,
    pub(crate) setup: Setup,
    /// One for a round whose mines are laid, and one for each board of an arcade run.
    pub(crate) layouts: Vec<Layout>,
    /// In order of time.
    pub(crate) steps: Vec<Step>,
    /// How far the session's clock has run. It stands still during a pause.
    pub(crate) length: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) at: Millis,
    pub(crate) input: Input,
}

/// Ties a game to its score, save and replay. Random, since a Pi's clock cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId(pub(crate) u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// A board as it is handed to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) field: Minefield,
    /// Every cell that is open from the start.
    pub(crate) opened: Vec<Pos>,
    pub(crate) flagged: Vec<Pos>,
}

impl Layout {
    pub(crate) fn covered(field: Minefield) -> Self {
        Self {
            field,
            opened: Vec::new(),
            flagged: Vec::new(),
        }
    }

    /// With the first dig already made.
    pub(crate) fn opened_at(field: Minefield, start: Pos) -> Self {
        let opened = match Game::new(field.clone(), Rules::default()).apply(Move::Dig(start)) {
            Outcome::Opened { cells, .. } => cells,
            _ => Vec::new(),
        };
        Self {
            opened,
            ..Self::covered(field)
        }
    }

    pub(crate) fn game(&self, rules: Rules) -> Game {
        let mut game = Game::new(self.field.clone(), rules);
        for &pos in &self.flagged {
            game.apply(Move::Mark(pos));
        }
        for &pos in &self.opened {
            game.uncover(pos);
        }
        game
    }
}
