//! The records file: scores, statistics, recent games, daily results and the profile.

use super::container::{FileKind, Unreadable, json, with_checksum};
use super::drill::StoredDrill;
use super::records_entry::{RecordsEntry, StoredDay};
use crate::records::{FormatError, Progress, Records};

pub(super) const KIND: FileKind = FileKind {
    name: "records",
    version: 3,
};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub(crate) cause: FormatError,
    /// Before version 3 a line had no checksum of its own, so one that still reads may be wrong.
    pub(crate) may_have_wrong_values: bool,
}

/// All that could be read, and the damage if that is not everything.
pub(crate) fn read_records(bytes: &[u8]) -> Result<(Records, Option<Damage>), Unreadable> {
    let contents = KIND.read::<RecordsEntry>(bytes)?;
    let mut records = Records {
        unknown_lines: contents.unknown_lines,
        ..Records::default()
    };
    for entry in contents.entries {
        entry.add_to(&mut records);
    }
    records.forget_old_games();
    let damage = contents.damage.map(|cause| Damage {
        cause,
        may_have_wrong_values: !contents.are_lines_checked,
    });
    Ok((records, damage))
}

/// Scores come first, so that a file that is cut short loses them last.
pub(crate) fn write_records(records: &Records) -> Vec<u8> {
    let scores = records
        .scores
        .values()
        .flatten()
        .cloned()
        .map(RecordsEntry::Score);
    let days = records.calendars.board.0.iter().map(StoredDay::of);
    let expedition_days = records.calendars.expedition.0.iter().map(StoredDay::of);
    let stats = records.stats.clone().into_iter();
    let recent = records.recent.iter().cloned().map(RecordsEntry::Recent);
    let profile = [RecordsEntry::profile(&records.profile)];
    let progress = Some(records.progress.clone()).filter(|it| *it != Progress::default());
    let puzzles = records.puzzles.0.clone().into_iter();
    let medals = records.game_medals.iter().cloned().map(RecordsEntry::Medal);
    let practised = records.practised_days.iter().copied();
    let entries = scores
        .chain(progress.map(RecordsEntry::Expedition))
        .chain(puzzles.map(|(id, record)| RecordsEntry::Puzzle { id, record }))
        .chain(medals)
        .chain(profile)
        .chain(days.map(RecordsEntry::Day))
        .chain(expedition_days.map(RecordsEntry::ExpeditionDay))
        .chain(practised.map(RecordsEntry::Practised))
        .chain(stats.map(|(table, stats)| RecordsEntry::Stats { table, stats }))
        .chain(recent)
        .chain(StoredDrill::all(&records.drills).map(RecordsEntry::Drill))
        .chain(
            records
                .history_lines
                .iter()
                .cloned()
                .map(RecordsEntry::ForHistory),
        )
        .chain(
            records
                .applied_files
                .iter()
                .cloned()
                .map(RecordsEntry::Applied),
        );
    let lines = entries.map(|entry| json(&entry));
    let lines = lines.chain(records.unknown_lines.iter().cloned());
    KIND.write(lines.map(|line| with_checksum(&line)))
}
