//! The saved games. Each has a file, which one copy at a time holds and adds to.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::notices::Notices;
use crate::play::{GameId, Millis, Offset, Tail};
use crate::records::stored::{self, Numbered};
use crate::records::{Save, SaveState, SaveSummary};
use crate::storage::data_dir::{DataDir, Fault, Folder, StoredFile};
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
    /// The file lacks the game from here on. Zero means that it must be written anew.
    unwritten_from: Option<Offset>,
    has_failed: bool,
    held: Option<HeldFile>,
}

#[derive(Debug)]
struct HeldFile {
    handle: File,
    /// Anything beyond this many bytes is a write that was cut short.
    whole: u64,
}

/// A list of saves reads this many bytes from each end of a long file. A board fits in them.
const SKIMMED_BYTES: u64 = 256 << 10;

impl Saves {
    /// The saves on disk that no copy is playing, the latest first.
    pub(super) fn list(&mut self, dir: &DataDir, notices: &mut Notices) -> Vec<SaveSummary> {
        let ids = dir.games(Folder::Saves).into_iter();
        let files = ids.map(|id| dir.game(Folder::Saves, id));
        let mut found = BTreeMap::new();
        for file in dir.old_saves().into_iter().chain(files) {
            if !file.is_held()
                && let Some(summary) = skim(&file).or_else(|| summarise(&file, notices))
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
            let home = dir.game(Folder::Saves, id);
            if let Err(fault) = open.write(from, &home) {
                open.unwritten_from = Some(from);
                notices.of(Err(fault));
                continue;
            }
            (open.unwritten_from, open.has_failed) = (None, false);
            if let Some(old) = self.files.insert(id, home.clone())
                && old.path() != home.path()
            {
                notices.of(old.remove().map_err(Fault::from));
            }
        }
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
    ) -> Result<Option<&Save>, Fault> {
        if let (Some(dir), false) = (dir, self.open.contains_key(&id)) {
            let home = dir.game(Folder::Saves, id);
            let mut places = [home.clone()].into_iter().chain(self.file(id).cloned());
            let Some(file) = places.find(|file| file.path().exists()) else {
                return Ok(None);
            };
            let open = OpenSave::take(&file, file.path() == home.path())?;
            // Release 1.0 reuses a file for the next game.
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

    pub(super) fn discard(&mut self, id: GameId) -> Result<(), Fault> {
        // The file stays locked until it is gone.
        let _open = self.open.remove(&id);
        Ok(self
            .files
            .remove(&id)
            .map_or(Ok(()), |file| file.remove())?)
    }
}

/// `None` for a short file, which is better read whole and checked.
fn skim(file: &StoredFile) -> Option<Numbered<SaveSummary>> {
    let handle = open_regular(file.path(), File::options().read(true)).ok()?;
    if handle.metadata().ok()?.len() <= SKIMMED_BYTES {
        return None;
    }
    let mut head = Vec::new();
    (&handle).take(SKIMMED_BYTES).read_to_end(&mut head).ok()?;
    stored::skim_save(&head, &read_end(&handle, SKIMMED_BYTES).ok()?)
}

fn summarise(file: &StoredFile, notices: &mut Notices) -> Option<Numbered<SaveSummary>> {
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

    fn take(file: &StoredFile, is_home: bool) -> Result<Self, Fault> {
        let handle = match file.hold() {
            Ok(handle) => handle,
            // On a card that cannot be written, the game is played from memory.
            Err(fault @ Fault::File(_)) => {
                let (latest, _) = file.read(stored::read_save)?.ok_or(fault)?;
                return Ok(Self::new(latest, None));
            }
            Err(fault) => return Err(fault),
        };
        let mut bytes = Vec::new();
        let read = (&handle).take(GAME_LIMIT).read_to_end(&mut bytes);
        read.map_err(|cause| FileError::new("read", file.path(), cause))?;
        let (latest, whole) = stored::read_save(&bytes).map_err(|cause| file.unfit(&cause))?;
        // An addition must start a line, and match the file's encoding. A power cut can fall just
        // before the last line end, and an editor can change either.
        let needs_rewriting = !bytes[..whole].ends_with(b"}\n");
        let whole = whole as u64;
        Ok(Self {
            held: is_home.then_some(HeldFile { handle, whole }),
            ..Self::new(latest, needs_rewriting.then(Offset::default))
        })
    }

    fn mark_unwritten(&mut self, from: Offset) {
        self.unwritten_from = Some(self.unwritten_from.map_or(from, |it| it.earliest(from)));
    }

    fn write(&mut self, from: Offset, home: &StoredFile) -> Result<(), Fault> {
        if let Some(held) = self.held.as_mut().filter(|_| from != Offset::default()) {
            let bytes = stored::write_save(&self.latest, Some(from));
            // Written anew, the file loses the headings of all its additions.
            if held.whole + bytes.len() as u64 <= GAME_LIMIT {
                let added = held.append(&bytes, home.path());
                return Ok(added.map_err(|cause| FileError::new("write", home.path(), cause))?);
            }
        }
        // Windows cannot replace a file that is held, so this lets go of it first.
        if self.held.take().is_none() {
            // A newer version's file, or one that another copy is playing, is not replaced.
            if home.is_held() {
                return Err(Fault::Locked(home.name()));
            }
            if skim(home).is_none() {
                home.read(stored::read_save)?;
            }
        }
        let bytes = stored::write_save(&self.latest, None);
        home.write(&bytes)?;
        self.held = Some(HeldFile {
            handle: home.hold()?,
            whole: bytes.len() as u64,
        });
        Ok(())
    }
}

impl HeldFile {
    fn append(&mut self, bytes: &[u8], path: &Path) -> io::Result<()> {
        // This drops an addition that was cut short. On FAT it is needed even at the right length,
        // for the reason that `drop_spare_clusters` gives.
        self.handle.set_len(self.whole)?;
        self.handle.seek(SeekFrom::Start(self.whole))?;
        self.handle.write_all(bytes)?;
        sync(&self.handle, path)?;
        self.whole += bytes.len() as u64;
        Ok(())
    }
}
