//! What the player is told about the data directory.

use std::collections::BTreeSet;

use crate::records::stored::Unreadable;
use crate::storage::data_dir::{StorageError, StoredFile};

pub(super) const NO_DIRECTORY: &str = "There is no home directory; use --data-dir.";

#[derive(Debug, Default)]
pub(super) struct Notices {
    waiting: Vec<String>,
    said: BTreeSet<String>,
    last_failure: Option<String>,
}

impl Notices {
    pub(super) fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.waiting)
    }

    pub(super) fn last_failure(&self) -> &str {
        self.last_failure.as_deref().unwrap_or_default()
    }

    pub(super) fn no_directory(&mut self) {
        self.unsaved(NO_DIRECTORY);
    }

    pub(super) fn report(&mut self, outcome: Result<(), StorageError>) {
        match &outcome {
            Ok(()) => {}
            Err(error @ (StorageError::File(_) | StorageError::Locked(_))) => {
                self.unsaved(&sentence(error))
            }
            Err(error @ StorageError::Newer(_)) => {
                self.say(format!("{error}. Nothing is saved to it."))
            }
            Err(error @ StorageError::Damaged(_)) => self.say(sentence(error)),
        }
    }

    /// Reads a game's file. If that fails it says why, and sets a damaged one aside.
    pub(super) fn read<T>(
        &mut self,
        file: &StoredFile,
        parse: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Option<T> {
        match file.read(parse) {
            Ok(value) => return value,
            Err(StorageError::Damaged(_)) => {
                let moved = file.move_aside();
                self.say(moved.map_or(found(file), |aside| damaged(file, &aside)));
            }
            Err(error) => self.report(Err(error)),
        }
        None
    }

    /// [`Self::recovered`] replaces this notice if the file is then repaired.
    pub(super) fn damage_found(&mut self, file: &StoredFile) {
        self.say(found(file));
    }

    pub(super) fn recovered(&mut self, file: &StoredFile, aside: Option<&str>, scores: usize) {
        let fate = match aside {
            Some(aside) => damaged(file, aside),
            None => format!("{} was missing, so its backup is used.", file.name()),
        };
        self.waiting.retain(|waiting| *waiting != found(file));
        self.say(format!("{fate} Scores recovered: {scores}."));
    }

    /// One full disk makes many writes fail, and the player hears of the first.
    fn unsaved(&mut self, cause: &str) {
        if self.last_failure.replace(cause.to_owned()).is_none() {
            self.say(format!("Games may not be saved. {cause}"));
        }
    }

    fn say(&mut self, notice: String) {
        if self.said.insert(notice.clone()) {
            self.waiting.push(notice);
        }
    }
}

pub(super) fn damaged(file: &StoredFile, aside: &str) -> String {
    format!("{} was damaged, and is kept as {aside}.", file.name())
}

pub(super) fn sentence(error: &StorageError) -> String {
    format!("{error}.").replacen("cannot", "Cannot", 1)
}

fn found(file: &StoredFile) -> String {
    sentence(&StorageError::Damaged(file.name()))
}
