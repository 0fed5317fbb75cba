//! Scores, statistics, saves, replays and community files: bytes to values and back.

mod book;
mod change;
mod daily;
mod export;
mod mbf;
mod open;
mod picture;
pub(crate) mod position;
mod rawvf;
mod save;
mod score;
mod stats;
pub(crate) mod stored;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod text;

pub(crate) use book::{Profile, Recent, Records};
pub(crate) use change::{Change, Ending, Finished};
pub(crate) use daily::DailyResult;
pub(crate) use export::Export;
pub(crate) use open::{Opened, board_setup, open};
pub(crate) use save::{Save, Slot};
pub(crate) use score::{RunScore, Score, initials};
pub(crate) use stats::Stats;
pub(crate) use table::Table;
pub(crate) use text::FormatError;
