//! The history file. It is only ever added to, so each line stands alone and has no checksum.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::container::{FileKind, Unreadable, json, recognises};
use super::past_game::StoredPastGame;
use crate::config::decode_text;
use crate::play::GameId;
use crate::records::history::History;
use crate::records::model::past_game::{Labels, initials};
use crate::records::model::{Change, Records};
use crate::records::text::lines;

const KIND: FileKind = FileKind {
    name: "history",
    version: 1,
};

/// How many games back to look for the one that initials belong to. They are entered soon after it.
const INITIALS_SEARCH_LIMIT: usize = 1_000;
/// How many games back to look for a duplicate. Release 1.1 wrote a game again if its score could
/// not be stored.
const DUPLICATE_SEARCH_LIMIT: usize = 16;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line<'a> {
    Game(#[serde(borrow)] StoredPastGame<'a>),
    #[serde(rename = "signed")]
    Initials {
        id: GameId,
        player: String,
    },
}

pub(crate) fn history_heading() -> String {
    KIND.heading() + "\n"
}

pub(crate) fn check_history_heading(line: &[u8]) -> Result<(), Unreadable> {
    KIND.read::<IgnoredAny>(line).map(drop)
}

/// What a change adds to the history, judged before it is applied to the records.
pub(crate) fn history_line(change: &Change, records: &Records) -> Option<String> {
    match change {
        Change::Finish(game) if !records.has_game(game.recording().id) => {
            Some(json(&Line::Game((&records.past_game(game)).into())))
        }
        Change::Rename { id, name } => Some(json(&Line::Initials {
            id: *id,
            player: name.clone(),
        })),
        _ => None,
    }
}

/// Builds a history from its file, a line at a time, so that the file is never all in memory.
#[derive(Default)]
pub(crate) struct HistoryReader {
    history: History,
    /// Shared labels, by the table, board name and initials that they were read from.
    labels: HashMap<String, Arc<Labels>>,
}

impl HistoryReader {
    pub(crate) fn read_line(&mut self, line: &[u8]) -> Result<(), Unreadable> {
        // The caller splits only at line feeds, so a file with other line ends comes in one piece.
        lines(&decode_text(line)).try_for_each(|line| self.read_text(line.text))
    }

    fn read_text(&mut self, text: &str) -> Result<(), Unreadable> {
        let is_read = match serde_json::from_str(text) {
            Ok(Line::Game(game)) => self.add(&game).is_some(),
            Ok(Line::Initials { id, player }) => {
                self.set_initials(id, &player);
                true
            }
            Err(_) => {
                check_history_heading(text.as_bytes())?;
                recognises(text)
            }
        };
        self.history.unread_lines += usize::from(!is_read);
        Ok(())
    }

    pub(crate) fn finish(self) -> History {
        self.history
    }

    fn add(&mut self, game: &StoredPastGame) -> Option<()> {
        let mut latest = self.history.games.iter().rev().take(DUPLICATE_SEARCH_LIMIT);
        if latest.any(|known| known.id == game.id) {
            return Some(());
        }
        let words = [&*game.table, &game.name, &game.player].join("\n");
        let names = match self.labels.entry(words) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Arc::new(game.names()?)),
        };
        self.history.games.push(game.past_game(names.clone()));
        Some(())
    }

    fn set_initials(&mut self, id: GameId, player: &str) {
        let mut latest = self
            .history
            .games
            .iter_mut()
            .rev()
            .take(INITIALS_SEARCH_LIMIT);
        if let Some(game) = latest.find(|game| game.id == id) {
            game.set_player(&initials(player).unwrap_or_default());
        }
    }
}
