//! Keeps the records, saves and replays on disk, alongside any other running copy.
//!
//! Nothing here fails. What cannot be written is kept in memory, and the player is told once.

mod notices;
mod saves;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::data_dir::{DataDir, Fault, Lock, StoredFile};
use crate::play::{GameId, Recording};
use crate::records::stored::{self, NumberedSave, Unreadable};
use crate::records::{Change, Records, Slot};
use notices::Notices;

#[derive(Debug)]
pub(crate) struct Store {
    dir: Option<DataDir>,
    records: Records,
    /// Applied in memory, and tried on the disk again with each later change.
    unwritten: Vec<Change>,
    saves: BTreeMap<Slot, NumberedSave>,
    notices: Notices,
    is_swept: bool,
}

impl Store {
    /// Writes nothing, unless there is damage to set aside.
    pub(crate) fn open(data_dir: Option<PathBuf>) -> Self {
        let mut store = Self {
            dir: data_dir.map(DataDir),
            records: Records::default(),
            unwritten: Vec::new(),
            saves: BTreeMap::new(),
            notices: Notices::default(),
            is_swept: false,
        };
        if let Some(dir) = store.dir.clone() {
            store.load_records(&dir);
            store.load_saves(&dir);
        }
        store
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    /// Applies the change to the records as they now are on disk, and returns once it is there.
    pub(crate) fn change(&mut self, change: &Change) {
        if let Change::Finish(game) = change {
            // First, so that no kill leaves a lost game to be continued.
            self.discard_game(game.recording());
        }
        // Before the lock is taken, since a loss makes the solver think.
        self.records.apply(change);
        self.unwritten.push(change.clone());
        self.with_lock(Self::write_changes);
    }

    pub(crate) fn replay(&self, id: GameId) -> Result<Recording, String> {
        if let Some(recording) = self.unwritten_games().find(|game| game.id == id) {
            return Ok(recording.clone());
        }
        let missing = || "That replay is no longer kept.".to_owned();
        let dir = self.dir.as_ref().ok_or_else(missing)?;
        let file = dir.replay(id);
        match file.read(stored::read_replay) {
            Ok(recording) => recording.ok_or_else(missing),
            Err(fault @ Fault::Damaged(_)) => {
                let moved = dir.lock().and_then(|lock| file.move_aside(&lock));
                Err(moved.map_or(format!("{fault}."), |aside| notices::damaged(&file, &aside)))
            }
            Err(fault) => Err(notices::sentence(&fault)),
        }
    }

    /// Where a finished game's replay is, if it reached the disk.
    pub(crate) fn replay_path(&self, id: GameId) -> Option<PathBuf> {
        let file = self.dir.as_ref()?.replay(id);
        Some(file.path().to_owned()).filter(|path| path.exists())
    }

    /// Sentences for the player, each given once.
    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        self.notices.take()
    }

    fn with_lock(&mut self, work: impl FnOnce(&mut Self, &DataDir, &Lock) -> Result<(), Fault>) {
        let Some(dir) = self.dir.clone() else {
            return self.notices.no_directory();
        };
        let done = dir.lock().map_err(Fault::from).and_then(|lock| {
            if !std::mem::replace(&mut self.is_swept, true) {
                dir.sweep(&lock);
            }
            work(self, &dir, &lock)
        });
        if let Err(fault) = done {
            self.notices.fault(&fault);
        }
    }

    fn load_records(&mut self, dir: &DataDir) {
        let file = dir.records();
        match file.read(stored::read_records) {
            Ok(None) => return,
            Ok(Some((records, damage))) => {
                self.records = records;
                if damage.is_none() {
                    return;
                }
            }
            Err(Fault::Damaged(_)) => {}
            Err(fault) => return self.notices.fault(&fault),
        }
        self.notices.damage_found(&file);
        self.with_lock(Self::write_changes);
    }

    fn write_changes(&mut self, dir: &DataDir, lock: &Lock) -> Result<(), Fault> {
        let before = self.read_repaired_records(&dir.records(), lock)?;
        self.records = before.clone();
        for change in &self.unwritten {
            self.records.apply(change);
        }
        if self.records != before {
            self.write_records(dir, &before, lock)?;
        }
        self.unwritten.clear();

        let kept: BTreeSet<GameId> = self.records.games().collect();
        for id in before.games().filter(|id| !kept.contains(id)) {
            self.remove_replay(&dir.replay(id), lock)?;
        }
        Ok(())
    }

    /// New replays go first, so that no kill leaves a score without one.
    fn write_records(&mut self, dir: &DataDir, before: &Records, lock: &Lock) -> Result<(), Fault> {
        let is_new = |id| self.records.has_game(id) && !before.has_game(id);
        let mut replays = Vec::new();
        let mut refusal = None;
        for game in self.unwritten_games().filter(|game| is_new(game.id)) {
            let replay = dir.replay(game.id);
            match replay.write(&stored::write_replay(game), lock) {
                Ok(()) => replays.push(replay),
                Err(error) => refusal = Some(error),
            }
        }
        let bytes = stored::write_records(&self.records);
        if let Err(error) = dir.records().write(&bytes, lock) {
            // On a full disk, a score is worth more than its replay.
            for replay in &replays {
                replay.remove(lock)?;
            }
            dir.records().write(&bytes, lock)?;
            refusal = Some(error);
        }
        if let Some(error) = refusal {
            self.notices.fault(&error.into());
        }
        Ok(())
    }

    /// One that is damaged, or from a newer version, is not Sapper's to delete.
    fn remove_replay(&mut self, replay: &StoredFile, lock: &Lock) -> Result<(), Fault> {
        match self.read_or_set_aside(replay, stored::read_replay, lock) {
            Ok(Some(_)) => Ok(replay.remove(lock)?),
            Ok(None) | Err(Fault::Newer(_)) => Ok(()),
            Err(fault) => Err(fault),
        }
    }

    /// On success the file is whole or absent, and may be replaced.
    fn read_repaired_records(&mut self, file: &StoredFile, lock: &Lock) -> Result<Records, Fault> {
        let found = self.read_or_set_aside(file, stored::read_records, lock)?;
        let (records, damage) = found.unwrap_or_default();
        if damage.is_some() {
            let aside = file.copy_aside(lock)?;
            self.notices.recovered(file, &aside, records.score_count());
            file.write(&stored::write_records(&records), lock)?;
        }
        Ok(records)
    }

    fn read_or_set_aside<T>(
        &mut self,
        file: &StoredFile,
        parse: fn(&[u8]) -> Result<T, Unreadable>,
        lock: &Lock,
    ) -> Result<Option<T>, Fault> {
        match file.read(parse) {
            Err(Fault::Damaged(_)) => {
                self.notices.set_aside(file, &file.move_aside(lock)?);
                Ok(None)
            }
            other => other,
        }
    }

    fn unwritten_games(&self) -> impl Iterator<Item = &Recording> {
        self.unwritten.iter().filter_map(|change| match change {
            Change::Finish(game) => Some(game.recording()),
            _ => None,
        })
    }
}

/// The disk may have room again by the time the game ends.
impl Drop for Store {
    fn drop(&mut self) {
        if !self.unwritten.is_empty() {
            self.with_lock(Self::write_changes);
        }
    }
}
