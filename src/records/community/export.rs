//! Writes a board or a replay for another program.

use super::{Opened, mbf, position, rawvf};
use crate::records::{FormatError, stored};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Rawvf,
    Mbf,
    Mine,
    Sapper,
}

impl Export {
    pub(crate) fn for_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "rawvf" | "txt" => Some(Self::Rawvf),
            "mbf" | "abf" => Some(Self::Mbf),
            "mine" => Some(Self::Mine),
            stored::EXTENSION => Some(Self::Sapper),
            _ => None,
        }
    }

    /// Fails if the format cannot hold what was opened.
    pub(crate) fn write(self, opened: &Opened) -> Result<Vec<u8>, FormatError> {
        match (self, opened) {
            (Self::Mbf, _) => mbf::write(&opened.layout()?.field),
            (Self::Mine, _) => Ok(position::write(opened.layout()?).into_bytes()),
            (Self::Rawvf, Opened::Replay(game)) => Ok(rawvf::write(game)?.into_bytes()),
            (Self::Sapper, Opened::Replay(game)) => Ok(stored::write_replay(game)),
            (Self::Rawvf | Self::Sapper, Opened::Board(_)) => Err(FormatError::new(
                "a board has no moves to replay; use .mine or .mbf",
            )),
        }
    }
}
