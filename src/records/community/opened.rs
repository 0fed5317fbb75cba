//! What a file turned out to hold.

use crate::play::{Layout, Recording};
use crate::records::FormatError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opened {
    Board(Layout),
    Replay(Recording),
}

impl Opened {
    /// The board, or the one that a replay was played on.
    pub(crate) fn layout(&self) -> Result<&Layout, FormatError> {
        match self {
            Self::Board(layout) => Ok(layout),
            Self::Replay(recording) => only_layout(recording),
        }
    }
}

pub(super) fn only_layout(recording: &Recording) -> Result<&Layout, FormatError> {
    if !recording.setup.is_one_board() {
        return Err(FormatError::new(
            "an arcade run has many boards, and only a .sapper file can hold it",
        ));
    }
    let first = recording.layouts().next();
    first.ok_or_else(|| FormatError::new("the game stopped before its mines were laid"))
}
