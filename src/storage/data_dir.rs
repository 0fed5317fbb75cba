//! The data directory: its files' names, its lock, and what is done with a file that is unfit.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::files::{FileError, GAME_LIMIT, file_name, read_limited, write_atomic};
use crate::play::GameId;
use crate::records::Slot;
use crate::records::stored::{EXTENSION, Unreadable};

const RECORDS: &str = "records.jsonl";
const REPLAYS: &str = "replays";
const RECORDS_LIMIT: u64 = 16 << 20;

/// A copy that was stopped while it held the lock must not hold up this one for ever.
const LOCK_TRIES: u32 = 5000;
const LOCK_PAUSE: Duration = Duration::from_millis(2);

#[derive(Clone, Debug)]
pub(super) struct DataDir(pub(super) PathBuf);

/// One of the directory's files. Its name never comes from anything that a person wrote.
pub(super) struct StoredFile {
    path: PathBuf,
    limit: u64,
}

/// Held for every write. The system lets go of it when the process ends, however it ends.
pub(super) struct Lock(#[expect(dead_code, reason = "held until it is dropped")] File);

/// Why a file's contents are not to be had, or cannot be replaced.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0} comes from a newer Sapper and is left alone")]
    Newer(String),
    #[error("{0} is damaged")]
    Damaged(String),
    #[error(transparent)]
    File(#[from] FileError),
}

impl DataDir {
    pub(super) fn records(&self) -> StoredFile {
        StoredFile {
            path: self.0.join(RECORDS),
            limit: RECORDS_LIMIT,
        }
    }

    pub(super) fn save(&self, slot: Slot) -> StoredFile {
        let name = match slot {
            Slot::Round => "saved-round",
            Slot::Arcade => "saved-arcade",
            Slot::Daily => "saved-daily",
            Slot::Practice => "saved-practice",
        };
        StoredFile::game(self.0.join(name))
    }

    pub(super) fn replay(&self, id: GameId) -> StoredFile {
        StoredFile::game(self.0.join(REPLAYS).join(id.to_string()))
    }

    pub(super) fn lock(&self) -> Result<Lock, FileError> {
        let lock = || {
            fs::create_dir_all(&self.0)?;
            // Opened for reading too, or a named pipe in its place would wait for a reader.
            let mut options = File::options();
            options.read(true).write(true).create(true);
            let file = options.open(self.0.join("lock"))?;
            for _ in 0..LOCK_TRIES {
                match file.try_lock() {
                    Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                    // Some network file systems have no locks, and must do without.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(Lock(file)),
                }
            }
            Err(io::Error::other("another copy of Sapper keeps it locked"))
        };
        lock().map_err(|cause| FileError::new("write to", &self.0, cause))
    }

    /// Removes the temporary files, named `.FILE.XXXXXX`, of writes that a kill cut short.
    pub(super) fn sweep(&self, _: &Lock) {
        let is_temporary = |name: &str| {
            let parts = name.strip_prefix('.').and_then(|it| it.rsplit_once('.'));
            parts.is_some_and(|(file, suffix)| {
                suffix.len() == 6 && (file == RECORDS || file.ends_with(&format!(".{EXTENSION}")))
            })
        };
        let folders = [self.0.clone(), self.0.join(REPLAYS)];
        for entry in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
            if is_temporary(&entry.file_name().to_string_lossy()) {
                // One that stays wastes a little space, and no more.
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

impl StoredFile {
    fn game(stem: PathBuf) -> Self {
        Self {
            path: stem.with_extension(EXTENSION),
            limit: GAME_LIMIT,
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn name(&self) -> String {
        file_name(&self.path)
    }

    /// `None` if there is no such file.
    pub(super) fn read<T>(
        &self,
        parse: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, Fault> {
        match read_limited(&self.path, self.limit).map(|bytes| parse(&bytes)) {
            Ok(Ok(value)) => Ok(Some(value)),
            Ok(Err(Unreadable::Newer)) => Err(Fault::Newer(self.name())),
            Ok(Err(Unreadable::Damaged(_))) => Err(Fault::Damaged(self.name())),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                ErrorKind::FileTooLarge => Err(Fault::Damaged(self.name())),
                _ => Err(error.into()),
            },
        }
    }

    /// Refuses what could not be read back.
    pub(super) fn write(&self, bytes: &[u8], _: &Lock) -> Result<(), FileError> {
        if bytes.len() as u64 > self.limit {
            let cause = ErrorKind::FileTooLarge.into();
            return Err(FileError::new("write", &self.path, cause));
        }
        write_atomic(&self.path, bytes)
    }

    /// Synced, so that a power cut cannot bring a finished game back.
    pub(super) fn remove(&self, _: &Lock) -> Result<(), FileError> {
        fs::remove_file(&self.path).map_err(|cause| FileError::new("remove", &self.path, cause))?;
        if let Some(Ok(directory)) = self.path.parent().map(File::open) {
            // Not every file system can sync a directory.
            let _ = directory.sync_all();
        }
        Ok(())
    }

    /// Renames the file out of harm's way, which works on a full disk. Gives its new name.
    pub(super) fn move_aside(&self, _: &Lock) -> Result<String, FileError> {
        let aside = self.aside(|_| false);
        fs::rename(&self.path, &aside)
            .map_err(|cause| FileError::new("set aside", &self.path, cause))?;
        Ok(file_name(&aside))
    }

    /// Leaves the file in place, so that a kill before it is replaced loses nothing.
    pub(super) fn copy_aside(&self, _: &Lock) -> Result<String, FileError> {
        let bytes = read_limited(&self.path, self.limit)?;
        let aside = self.aside(|old| read_limited(old, self.limit).is_ok_and(|old| old == bytes));
        write_atomic(&aside, &bytes)?;
        Ok(file_name(&aside))
    }

    /// The first `FILE.damaged-N` that is free, or that `may_reuse` accepts.
    fn aside(&self, may_reuse: impl Fn(&Path) -> bool) -> PathBuf {
        let name = self.name();
        let mut number = 1;
        loop {
            let path = self.path.with_file_name(format!("{name}.damaged-{number}"));
            if !path.exists() || may_reuse(&path) {
                return path;
            }
            number += 1;
        }
    }
}
