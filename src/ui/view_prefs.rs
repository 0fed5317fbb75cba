//! The window size and the zooms that the player left, which the next launch starts from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::grid::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ViewPrefs {
    /// The size of the window when it is not maximised.
    pub(crate) window: Option<(u32, u32)>,
    pub(crate) maximised: bool,
    /// Each size of board has its own cell width, in pixels.
    zooms: BTreeMap<String, i32>,
}

impl ViewPrefs {
    pub(super) fn zoom(&self, board: Size) -> Option<i32> {
        self.zooms.get(&board.to_string()).copied()
    }

    pub(super) fn keep_zoom(&mut self, board: Size, zoom: Option<i32>) {
        match zoom {
            Some(zoom) => self.zooms.insert(board.to_string(), zoom),
            None => self.zooms.remove(&board.to_string()),
        };
    }
}
