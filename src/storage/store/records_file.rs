//! The records on disk, with their backup, their replays and their lines of the history.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::notices::Notices;
use super::recovery::{recovered, repaired_records};
use crate::play::{GameId, Recording};
use crate::records::{Change, Finished, Records, stored};
use crate::storage::data_dir::{DataDir, Folder, Lock, StorageError, StoredFile};
use crate::storage::history;

#[derive(Debug, Default)]
pub(super) struct RecordsFile {
    /// What is on disk, with the changes that are pending there and those that are unwritten.
    pub(super) records: Records,
    /// These changes are nowhere on disk yet.
    unwritten: Vec<Change>,
    is_history_behind: bool,
    /// The last wait for the lock timed out, so later writes try it without waiting.
    is_locked_out: bool,
    has_written: bool,
}

/// A launcher may kill the game three seconds after asking it to quit.
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);

impl RecordsFile {
    pub(super) fn load(&mut self, dir: &DataDir, notices: &mut Notices) {
        let file = dir.records();
        let (records, needs_repair) = match file.read(stored::read_records) {
            Ok(Some((records, None))) => (records, false),
            Ok(None) if !dir.backup().path().exists() => (Records::default(), false),
            Ok(damaged) => (recovered(damaged, dir), true),
            Err(StorageError::Damaged(_)) => (recovered(None, dir), true),
            Err(error) => return notices.report(Err(error)),
        };
        if needs_repair {
            notices.damage_found(&file);
        }
        self.records = records;
        let (files, changes) = pending(dir, &self.records, notices);
        changes.iter().for_each(|change| self.records.apply(change));
        let is_history_behind = !history::missing(dir, &self.records.history_lines).is_empty();
        if needs_repair || !files.is_empty() || is_history_behind {
            // A launch does not wait for the lock.
            self.is_locked_out = true;
            let written = self.write(dir, notices);
            notices.report(written);
        }
    }

    /// Applies a change in memory. A loss needs a slow verdict from the solver, which is thus
    /// worked out before the lock is taken.
    pub(super) fn apply(&mut self, change: &Change) {
        self.records.apply(change);
        self.unwritten.push(change.clone());
    }

    pub(super) fn unwritten_game(&self, id: GameId) -> Option<&Finished> {
        self.unwritten.iter().find_map(|change| match change {
            Change::Finish(game) if game.recording().id == id => Some(game),
            _ => None,
        })
    }

    /// Whether a game that has a save has been recorded.
    pub(super) fn has_game(&self, id: GameId) -> bool {
        self.records.has_game(id) || self.records.applied_files.contains(&save_key(id))
    }

    pub(super) fn has_unwritten_changes(&self) -> bool {
        !self.unwritten.is_empty() || self.is_history_behind
    }

    /// The replay of a game that has not reached the records on disk.
    pub(super) fn waiting_replay(&self, id: GameId, dir: Option<&DataDir>) -> Option<Recording> {
        let pending = dir.map_or(Vec::new(), |dir| {
            pending(dir, &self.records, &mut Notices::default()).1
        });
        let mut waiting = games(&self.unwritten).chain(games(&pending));
        waiting.find(|game| game.id == id).cloned()
    }

    pub(super) fn write(
        &mut self,
        dir: &DataDir,
        notices: &mut Notices,
    ) -> Result<(), StorageError> {
        let timeout = if self.is_locked_out {
            Duration::ZERO
        } else {
            LOCK_TIMEOUT
        };
        let lock = dir.lock(timeout);
        self.is_locked_out = lock.is_err();
        match lock {
            Ok(lock) => self.write_changes(dir, notices, &lock),
            Err(StorageError::Locked(_)) => self.leave_pending(dir),
            Err(error) => Err(error),
        }
    }

    /// Leaves each change for whichever copy next gets the lock.
    fn leave_pending(&mut self, dir: &DataDir) -> Result<(), StorageError> {
        while let Some(change) = self.unwritten.first() {
            dir.next_pending().write(&stored::write_pending(change))?;
            self.unwritten.remove(0);
        }
        Ok(())
    }

    fn write_changes(
        &mut self,
        dir: &DataDir,
        notices: &mut Notices,
        _: &Lock,
    ) -> Result<(), StorageError> {
        let before = repaired_records(dir, notices)?;
        let is_first_write = !std::mem::replace(&mut self.has_written, true);
        if is_first_write && before != Records::default() {
            // A failure is harmless: the records do not depend on this copy, and the old one stays.
            let _ = dir.earlier_records().write(&stored::write_records(&before));
        }
        let (pending_files, mut changes) = pending(dir, &before, notices);
        changes.extend(self.unwritten.iter().cloned());
        // Another copy may have recorded a game from its save.
        let was_applied = |id| before.applied_files.contains(&save_key(id));
        changes
            .retain(|it| !matches!(it, Change::Finish(game) if was_applied(game.recording().id)));
        self.records = before.clone();
        let mut history_lines = history::missing(dir, &before.history_lines);
        for change in &changes {
            history_lines.extend(stored::history_line(change, &self.records));
            self.records.apply(change);
        }
        if self.records != before {
            self.records.history_lines.clone_from(&history_lines);
            let finished = BTreeSet::from_iter(games(&changes).map(|game| game.id));
            let mut saves = dir.games(Folder::Saves);
            saves.retain(|&id| finished.contains(&id) || was_applied(id));
            let keys = pending_files.keys().cloned();
            self.records.applied_files = keys.chain(saves.into_iter().map(save_key)).collect();
            let is_new = |id| self.records.has_game(id) && !before.has_game(id);
            let new_games = games(&changes).filter(|game| is_new(game.id));
            write_records(dir, &self.records, new_games, notices)?;
        }
        self.unwritten.clear();
        let removed = pending_files.values().try_for_each(StoredFile::remove);
        notices.report(removed.map_err(StorageError::from));

        // The history goes last, since the records now hold whatever it turns out to lack.
        let appended = match &history_lines[..] {
            [] => Ok(()),
            lines => history::append(dir, lines),
        };
        self.is_history_behind = matches!(appended, Err(StorageError::File(_)));
        notices.report(appended);
        self.remove_old_replays(dir, &before, is_first_write)
    }

    fn remove_old_replays(
        &self,
        dir: &DataDir,
        before: &Records,
        is_first_write: bool,
    ) -> Result<(), StorageError> {
        let mut old = BTreeSet::from_iter(before.games());
        // After damage, a replay may be all that is left of a score.
        if is_first_write
            && before.is_fully_understood()
            && !old.is_empty()
            && !dir.has_damaged_records()
        {
            old.extend(dir.games(Folder::Replays));
        }
        let kept = BTreeSet::from_iter(self.records.games());
        old.difference(&kept)
            .try_for_each(|&id| remove_replay(dir, id))
    }
}

/// New replays go first, so that no kill leaves a score without one.
fn write_records<'a>(
    dir: &DataDir,
    records: &Records,
    new_games: impl Iterator<Item = &'a Recording>,
    notices: &mut Notices,
) -> Result<(), StorageError> {
    let mut replays = Vec::new();
    let mut refusal = Ok(());
    for game in new_games {
        let replay = dir.game(Folder::Replays, game.id);
        match replay.write(&stored::write_replay(game)) {
            Ok(()) => replays.push(replay),
            error => refusal = error,
        }
    }
    let bytes = stored::write_records(records);
    if let error @ Err(_) = dir.records().write(&bytes) {
        // On a full disk, a score is worth more than its replay.
        for replay in &replays {
            replay.remove()?;
        }
        dir.records().write(&bytes)?;
        refusal = error;
    }
    // A failure is harmless: the records are stored, and the old backup stays.
    let _ = dir.backup().write(&bytes);
    notices.report(refusal.map_err(StorageError::from));
    Ok(())
}

/// The pending files by their keys in [`Records::applied_files`], and those of their changes that
/// `records` still lacks, oldest first.
fn pending(
    dir: &DataDir,
    records: &Records,
    notices: &mut Notices,
) -> (BTreeMap<String, StoredFile>, Vec<Change>) {
    let (mut files, mut changes) = (BTreeMap::new(), Vec::new());
    let parse = |bytes: &[u8]| Ok((crc32fast::hash(bytes), stored::read_pending(bytes)?));
    for file in dir.pending() {
        if let Some((checksum, read)) = notices.read(&file, parse) {
            // Release 1.1 uses one name for different changes, so the name alone is no key.
            let key = format!("{} {checksum:08x}", file.name());
            if !records.applied_files.contains(&key) {
                changes.extend(read);
            }
            files.insert(key, file);
        }
    }
    (files, changes)
}

/// A save's key in [`Records::applied_files`]. The records forget a game after a few more, and its
/// save must not count again if it is still there by then.
fn save_key(id: GameId) -> String {
    format!("save {id}")
}

fn games(changes: &[Change]) -> impl Iterator<Item = &Recording> {
    changes.iter().filter_map(|change| match change {
        Change::Finish(game) => Some(game.recording()),
        _ => None,
    })
}

/// A file that is damaged, renamed or from a newer version is not Sapper's to delete.
fn remove_replay(dir: &DataDir, id: GameId) -> Result<(), StorageError> {
    let replay = dir.game(Folder::Replays, id);
    if let Ok(Some(game)) = replay.read(stored::read_replay)
        && game.id == id
    {
        replay.remove()?;
    }
    Ok(())
}
