//! How far the player has got in the puzzle book.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::play::{Bookmark, MOST_STARS};
use crate::records::chapter::PuzzleId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleRecords(pub(in crate::records) BTreeMap<PuzzleId, PuzzleRecord>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PuzzleRecord {
    /// A puzzle that has never been solved has none.
    pub(crate) stars: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) bookmark: Option<Bookmark>,
}

impl PuzzleRecords {
    pub(crate) fn stars(&self, id: PuzzleId) -> u8 {
        self.0.get(&id).map_or(0, |record| record.stars)
    }

    pub(crate) fn bookmark(&self, id: PuzzleId) -> Option<&Bookmark> {
        self.0.get(&id)?.bookmark.as_ref()
    }

    /// The bookmark is replaced, but the stars only ever grow.
    pub(in crate::records) fn update(&mut self, id: PuzzleId, latest: PuzzleRecord) {
        let stars = latest.stars.clamp(self.stars(id), MOST_STARS);
        self.0.insert(id, PuzzleRecord { stars, ..latest });
    }
}
