//! A game put aside to be continued.

use crate::play::{Recording, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Save {
    pub(crate) recording: Recording,
    /// False for an autosave. Finding one means that the game was killed, perhaps to undo a move.
    pub(crate) clean: bool,
}

/// Each holds one save, so a quick round does not cost an arcade run or the daily attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub(crate) enum Slot {
    Round,
    Arcade,
    Daily,
    /// A known board of any mode, which must not cost a ranked game.
    Practice,
}

impl Slot {
    pub(crate) fn of(game: &Recording) -> Self {
        match game.setup {
            _ if game.is_practice => Self::Practice,
            Setup::Classic(_) | Setup::NoGuess(..) => Self::Round,
            Setup::Run(_) => Self::Arcade,
            Setup::Daily(_) => Self::Daily,
        }
    }
}
