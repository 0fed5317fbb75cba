//! Sapper's own files. Each is a heading and lines of JSON, and all but the history end in a checksum.
//!
//! Many of the game's own types are stored as serde derives them, so their names are part of a
//! format. `records/tests/spellings.rs` fails if a released one changes.

mod book;
mod book_entry;
mod drill;
mod frame;
mod game;
mod history;
mod layout;
mod migrate;
mod past_game;
mod pending;
mod save;

pub(crate) use book::{Damage, read_records, write_records};
pub(crate) use frame::Unreadable;
pub(super) use frame::recognises;
pub(super) use game::LONGEST_GAME;
pub(crate) use game::{read_replay, write_replay};
pub(crate) use history::{HistoryReader, check_history_heading, history_heading, history_line};
pub(crate) use pending::{read_pending, write_pending};
pub(crate) use save::{Numbered, read_save, skim_save, write_save};

/// Of saves and replays.
pub(crate) const EXTENSION: &str = "sapper";
