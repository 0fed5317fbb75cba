//! A game put aside to be continued.

use crate::play::{Mode, Recording};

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
}

impl Slot {
    pub(crate) fn of(mode: Mode) -> Self {
        match mode {
            Mode::Classic | Mode::NoGuess(_) => Self::Round,
            Mode::Arcade => Self::Arcade,
            Mode::Daily(_) => Self::Daily,
        }
    }
}
