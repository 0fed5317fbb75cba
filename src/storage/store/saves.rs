//! The saved games. Each has a file, which one running copy of Sapper locks and adds to.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::notices::Notices;
use crate::play::{GameId, Millis, Offset, Session, Tail};
use crate::records::stored::{self, Numbered};
use crate::records::{Finished, Save, SaveState, SaveSummary};
use crate::storage::data_dir::{DataDir, Folder, StorageError, StoredFile};
use crate::storage::files::{FileError, GAME_LIMIT, open_regular, read_end, sync};

#[derive(Debug, Default)]
pub(super) struct Saves {
    /// Where each listed game's file is. Those of release 1.0 are not named after their games.
    files: BTreeMap<GameId, StoredFile>,
    /// The games that this copy has played, which stay in memory in case a write fails.
    open: BTreeMap<GameId, OpenSave>,
    last_sequence: u64,
}

#[derive(Debug)]
struct OpenSave {
    latest: Numbered<Save>,
    /// Where the part of the game that is not in the file starts. At zero, the whole file is
    /// written anew.
    unwritten_from: Option<Offset>,
    has_failed: bool,
    held: Option<HeldFile>,
}

#[derive(Debug)]
struct HeldFile {
    handle: File,
    /// Anything beyond this many bytes is a write that was cut short.
    valid_length: u64,
}

/// A list of saves reads this many bytes from each end of a long file. A board fits in them.
const END_BYTES: u64 = 256 << 10;

impl Saves {
    /// The saves on disk that no copy is playing, the latest first.
    pub(super) fn list(&mut self, dir: &DataDir, notices: &mut Notices) -> Vec<SaveSummary> {
        let ids = dir.games(Folder::Saves).into_iter();
        let files = ids.map(|id| dir.game(Folder::Saves, id));
        let mut found = BTreeMap::new();
        for file in dir.old_saves().into_iter().chain(files) {
            if !file.is_held()
                && let Some(summary) =
                    summarise_ends(&file).or_else(|| summarise_whole(&file, notices))
            {
                self.last_sequence = self.last_sequence.max(summary.sequence);
                self.files.insert(summary.save.id, file);
                found.insert(summary.save.id, summary);
            }
        }
        let mut all = Vec::from_iter(found.into_values());
        all.sort_by_key(|numbered| Reverse(numbered.sequence));
        all.into_iter().map(|numbered| numbered.save).collect()
    }

    /// Takes what is new in a game, but does not write it yet.
    pub(super) fn update(&mut self, tail: Tail, state: SaveState) {
        self.last_sequence = self.last_sequence.saturating_add(1);
        let (id, from, sequence) = (tail.rest.id, tail.from, self.last_sequence);
        let Some(open) = self.open.get_mut(&id) else {
            let recording = tail.rest;
            let save = Save { recording, state };
            let open = OpenSave::new(Numbered { sequence, save }, Some(Offset::default()));
            self.open.insert(id, open);
            return;
        };
        let save = &mut open.latest.save;
        let is_unchanged = tail.rest.end() == Offset::default()
            && (from, tail.rest.length, state)
                == (save.recording.end(), save.recording.length, save.state);
        if !is_unchanged {
            save.recording.replace_tail(tail);
            save.state = state;
            open.latest.sequence = sequence;
            open.mark_unwritten(from);
        }
    }

    /// Stops a game's clock after it has run on for `time` since the game's latest update.
    pub(super) fn stop_clock(&mut self, id: GameId, time: Millis) {
        if let Some(open) = self.open.get_mut(&id) {
            open.latest.save.recording.length += time;
            open.latest.save.state = SaveState::Stopped;
            open.mark_unwritten(open.latest.save.recording.end());
        }
    }

    /// Writes whatever is unwritten. With no directory, all of that has failed.
    pub(super) fn write(&mut self, dir: Option<&DataDir>, notices: &mut Notices) {
        for (&id, open) in &mut self.open {
            let Some(from) = open.unwritten_from else {
                continue;
            };
            // If the write panics, what the file holds is unknown, so the next starts afresh.
            (open.unwritten_from, open.has_failed) = (Some(Offset::default()), true);
            let Some(dir) = dir else {
                notices.no_directory();
                continue;
            };
            let own_file = dir.game(Folder::Saves, id);
            if let Err(error) = open.write(from, &own_file) {
                open.unwritten_from = Some(from);
                notices.report(Err(error));
                continue;
            }
            (open.unwritten_from, open.has_failed) = (None, false);
            if let Some(old) = self.files.insert(id, own_file.clone())
                && old.path() != own_file.path()
            {
                notices.report(old.remove().map_err(StorageError::from));
            }
        }
    }

    /// Brings a save to its game's end, and lets go of it. Returns whether that has left a file
    /// which is safe to keep, since the game cannot be played again from it for a rank.
    pub(super) fn end(
        &mut self,
        game: &Finished,
        dir: Option<&DataDir>,
        notices: &mut Notices,
    ) -> bool {
        let recording = game.recording();
        let open = self.open.get(&recording.id);
        let from = open.map(|open| open.latest.save.recording.shared_with(recording));
        self.update(
            recording.tail(from.unwrap_or_default()),
            SaveState::Ended(game.played_on()),
        );
        self.write(dir, notices);
        let open = self.open.remove(&recording.id);
        let is_written = open.is_some_and(|open| !open.has_failed);
        is_written
            || self
                .file(recording.id)
                .is_some_and(|file| mark_as_cut_short(file).is_ok())
    }

    /// The game in a listed save that [`Saves::end`] has written.
    pub(super) fn ended_game(&self, id: GameId, notices: &mut Notices) -> Option<Finished> {
        let (Numbered { save, .. }, _) = notices.read(self.file(id)?, stored::read_save)?;
        let SaveState::Ended(date) = save.state else {
            return None;
        };
        Some(Finished::new(&Session::restored(&save.recording), date))
    }

    /// The games whose latest write failed.
    pub(super) fn unsaved(&self) -> Vec<GameId> {
        let failed = self.open.iter().filter(|(_, open)| open.has_failed);
        failed.map(|(&id, _)| id).collect()
    }

    /// Gives `None` if the game has ended since it was listed.
    pub(super) fn claim(
        &mut self,
        id: GameId,
        dir: Option<&DataDir>,
    ) -> Result<Option<&Save>, StorageError> {
        if let (Some(dir), false) = (dir, self.open.contains_key(&id)) {
            let own_file = dir.game(Folder::Saves, id);
            let mut places = [own_file.clone()].into_iter().chain(self.file(id).cloned());
            let Some(file) = places.find(|file| file.path().exists()) else {
                return Ok(None);
            };
            let open = OpenSave::take(&file, file.path() == own_file.path())?;
            // Release 1.0 reuses a file for the next game, so it may hold another by now.
            if open.latest.save.recording.id != id {
                return Ok(None);
            }
            self.files.insert(id, file);
            self.open.insert(id, open);
        }
        Ok(self.open.get(&id).map(|open| &open.latest.save))
    }

    pub(super) fn file(&self, id: GameId) -> Option<&StoredFile> {
        self.files.get(&id)
    }

    pub(super) fn discard(&mut self, id: GameId) -> Result<(), StorageError> {
        // The file stays locked until it is gone.
        let _open = self.open.remove(&id);
        Ok(self
            .files
            .remove(&id)
            .map_or(Ok(()), |file| file.remove())?)
    }
}

/// A save with a broken addition at its end resumes unranked. One more byte of length makes such an
/// addition, and a full disk nearly always allows that.
fn mark_as_cut_short(file: &StoredFile) -> io::Result<()> {
    let handle = open_regular(file.path(), File::options().write(true))?;
    handle.set_len(handle.metadata()?.len() + 1)?;
    sync(&handle, file.path())
}

/// `None` for a short file, which is better read whole and checked.
fn summarise_ends(file: &StoredFile) -> Option<Numbered<SaveSummary>> {
    let handle = open_regular(file.path(), File::options().read(true)).ok()?;
    if handle.metadata().ok()?.len() <= END_BYTES {
        return None;
    }
    let mut head = Vec::new();
    (&handle).take(END_BYTES).read_to_end(&mut head).ok()?;
    stored::summarise_save_ends(&head, &read_end(&handle, END_BYTES).ok()?)
}

fn summarise_whole(file: &StoredFile, notices: &mut Notices) -> Option<Numbered<SaveSummary>> {
    let (Numbered { sequence, save }, _) = notices.read(file, stored::read_save)?;
    let save = SaveSummary::of(&save.recording, save.state);
    Some(Numbered { sequence, save })
}

impl OpenSave {
    fn new(latest: Numbered<Save>, unwritten_from: Option<Offset>) -> Self {
        Self {
            latest,
            unwritten_from,
            has_failed: false,
            held: None,
        }
    }

    fn take(file: &StoredFile, is_own_file: bool) -> Result<Self, StorageError> {
        let handle = match file.hold() {
            Ok(handle) => handle,
            // On a card that cannot be written, the game is played from memory.
            Err(error @ StorageError::File(_)) => {
                let (latest, _) = file.read(stored::read_save)?.ok_or(error)?;
                return Ok(Self::new(latest, None));
            }
            Err(error) => return Err(error),
        };
        let mut bytes = Vec::new();
        let read = (&handle).take(GAME_LIMIT).read_to_end(&mut bytes);
        read.map_err(|cause| FileError::new("read", file.path(), cause))?;
        let (latest, valid_length) =
            stored::read_save(&bytes).map_err(|cause| file.error_for(&cause))?;
        // An addition must start a line, and match the file's encoding. A power cut can fall just
        // before the last line end, and an editor can change either.
        let needs_rewriting = !bytes[..valid_length].ends_with(b"}\n");
        let valid_length = valid_length as u64;
        Ok(Self {
            held: is_own_file.then_some(HeldFile {
                handle,
                valid_length,
            }),
            ..Self::new(latest, needs_rewriting.then(Offset::default))
        })
    }

    fn mark_unwritten(&mut self, from: Offset) {
        self.unwritten_from = Some(self.unwritten_from.map_or(from, |it| it.earliest(from)));
    }

    fn write(&mut self, from: Offset, own_file: &StoredFile) -> Result<(), StorageError> {
        if let Some(held) = self.held.as_mut().filter(|_| from != Offset::default()) {
            let bytes = stored::write_save(&self.latest, Some(from));
            // At the limit the file is written anew, which drops its additions' headings.
            if held.valid_length + bytes.len() as u64 <= GAME_LIMIT {
                let added = held.append(&bytes, own_file.path());
                return Ok(added.map_err(|cause| FileError::new("write", own_file.path(), cause))?);
            }
        }
        // Windows cannot replace a file that is held, so this lets go of it first.
        if self.held.take().is_none() {
            // A newer version's file, or one that another copy is playing, is not replaced.
            if own_file.is_held() {
                return Err(StorageError::Locked(own_file.name()));
            }
            if summarise_ends(own_file).is_none() {
                own_file.read(stored::read_save)?;
            }
        }
        let bytes = stored::write_save(&self.latest, None);
        own_file.write(&bytes)?;
        self.held = Some(HeldFile {
            handle: own_file.hold()?,
            valid_length: bytes.len() as u64,
        });
        Ok(())
    }
}

impl HeldFile {
    fn append(&mut self, bytes: &[u8], path: &Path) -> io::Result<()> {
        // This drops an addition that was cut short. On FAT it is needed even at the right length,
        // for the reason that `drop_spare_clusters` gives.
        self.handle.set_len(self.valid_length)?;
        self.handle.seek(SeekFrom::Start(self.valid_length))?;
        self.handle.write_all(bytes)?;
        sync(&self.handle, path)?;
        self.valid_length += bytes.len() as u64;
        Ok(())
    }
}
