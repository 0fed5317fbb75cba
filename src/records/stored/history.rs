//! The history file. It is only ever added to, so each line stands alone and has no checksum.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::frame::{Kind, Unreadable, json, recognises};
use super::past_game::StoredPastGame;
use crate::config::decode_text;
use crate::play::GameId;
use crate::records::book::past_game::{Names, initials};
use crate::records::book::{Change, Records};
use crate::records::history::History;
use crate::records::text::lines;

const KIND: Kind = Kind {
    name: "history",
    version: 1,
};

/// Initials are entered after their game has been written, but never many games later.
const SIGNING_REACH: usize = 1_000;
/// Release 1.1 wrote a game again if its score could not be stored, close after the first time.
const RETRY_REACH: usize = 16;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line<'a> {
    Game(#[serde(borrow)] StoredPastGame<'a>),
    Signed { id: GameId, player: String },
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
        Change::Rename { id, name } => Some(json(&Line::Signed {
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
    /// Each is found by the words that spell it.
    names: HashMap<String, Arc<Names>>,
}

impl HistoryReader {
    pub(crate) fn read_line(&mut self, line: &[u8]) -> Result<(), Unreadable> {
        let text = decode_text(line);
        let Some(text) = lines(&text).next().map(|line| line.text) else {
            return Ok(());
        };
        let is_read = match serde_json::from_str(text) {
            Ok(Line::Game(game)) => self.add(&game).is_some(),
            Ok(Line::Signed { id, player }) => {
                self.sign(id, &player);
                true
            }
            Err(_) => {
                check_history_heading(line)?;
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
        let mut latest = self.history.games.iter().rev().take(RETRY_REACH);
        if latest.any(|known| known.id == game.id) {
            return Some(());
        }
        let words = [&*game.table, &game.name, &game.player].join("\n");
        let names = match self.names.entry(words) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Arc::new(game.names()?)),
        };
        self.history.games.push(game.past_game(names.clone()));
        Some(())
    }

    fn sign(&mut self, id: GameId, player: &str) {
        let mut latest = self.history.games.iter_mut().rev().take(SIGNING_REACH);
        if let Some(game) = latest.find(|game| game.id == id) {
            game.set_player(&initials(player).unwrap_or_default());
        }
    }
}
