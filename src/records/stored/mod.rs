//! Sapper's own files. Each is a heading and lines of JSON, and all but the history end in a checksum.
//!
//! The types that serde sees are private to this module and mirror the files, so that no change
//! to the game's own types can alter a format by accident. A run's `Stage` is the exception,
//! since it is a format already.

mod book;
mod book_entry;
mod drill;
mod frame;
mod game;
mod history;
mod layout;
mod migrate;
mod page;
mod past_game;
mod pending;
mod save;
mod step;

pub(crate) use book::{Damage, read_records, write_records};
pub(crate) use frame::Unreadable;
pub(super) use frame::recognises;
pub(super) use game::LONGEST_GAME;
pub(crate) use game::{read_replay, write_replay};
pub(crate) use history::{HistoryReader, check_history_heading, history_heading, history_line};
pub(crate) use pending::{read_pending, write_pending};
pub(crate) use save::{Numbered, read_save, skim_save, write_save};
pub(super) use step::bounded_spot;

/// Of saves and replays.
pub(crate) const EXTENSION: &str = "sapper";
