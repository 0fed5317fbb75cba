//! The records file: scores, statistics, recent games, daily results and the profile.

use super::book_entry::Entry;
use super::frame::{Kind, Unreadable, json};
use super::page::StoredPage;
use crate::records::{FormatError, Progress, Records, Table};

const KIND: Kind = Kind {
    name: "records",
    latest: 2,
};

/// All that could be read, and the damage if that is not everything.
pub(crate) fn read_records(bytes: &[u8]) -> Result<(Records, Option<FormatError>), Unreadable> {
    let contents = KIND.read::<Entry>(bytes)?;
    let mut records = Records {
        unknown: contents.unknown,
        ..Records::default()
    };
    for entry in contents.entries {
        entry.add_to(&mut records);
    }
    records.forget_old_games();
    Ok((records, contents.damage))
}

/// Scores come first, so that a file that is cut short loses them last.
pub(crate) fn write_records(records: &Records) -> Vec<u8> {
    let scores = records.scores.values().flatten().map(Entry::score);
    let days = records.calendar.0.iter().map(Entry::day);
    let stats = records.stats.iter().map(Entry::stats);
    let recent = records.recent.iter().map(Entry::recent);
    let profile = [Entry::profile(&records.profile)];
    let progress = Some(&records.progress).filter(|&it| *it != Progress::default());
    let pages = records
        .pages
        .0
        .iter()
        .map(StoredPage::of)
        .map(Entry::Puzzle);
    let entries = scores
        .chain(progress.map(Entry::expedition))
        .chain(pages)
        .chain(profile)
        .chain(days)
        .chain(stats)
        .chain(recent);
    let lines = entries.map(|entry| json(&entry));
    let unknown = &records.unknown;
    let tables = records.scores.keys().chain(records.stats.keys());
    let mut tables = tables.chain(records.recent.iter().map(|game| &game.table));
    let has_only_old_lines = progress.is_none() && records.pages.0.is_empty();
    let needed = if has_only_old_lines && tables.all(Table::is_in_version_1) {
        1
    } else {
        2
    };
    KIND.write(
        unknown.version.max(needed),
        lines.chain(unknown.lines.clone()),
    )
}
