//! The record book: scores, statistics, recent games and daily results.

mod achievements;
pub(super) mod board_id;
mod change;
pub(super) mod daily;
mod medal;
mod pages;
pub(super) mod past_game;
mod progress;
pub(super) mod records;
mod salvage;
pub(super) mod stats;
mod table;

pub(crate) use change::{Change, Finished};
pub(crate) use daily::DailyResult;
pub(crate) use medal::{Medal, all_medals};
pub(crate) use pages::{PuzzleRecord, PuzzleRecords};
pub(crate) use past_game::PastGame;
pub(crate) use progress::Progress;
pub(crate) use records::Records;
pub(crate) use stats::Stats;
pub(crate) use table::{Table, TableTitles};
