//! What the player is told about the data directory.

use std::collections::BTreeSet;

use crate::storage::data_dir::{Fault, StoredFile};

#[derive(Debug, Default)]
pub(super) struct Notices {
    waiting: Vec<String>,
    said: BTreeSet<String>,
    has_said_unsaved: bool,
}

impl Notices {
    pub(super) fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.waiting)
    }

    pub(super) fn no_directory(&mut self) {
        self.unsaved("There is no home directory; use --data-dir.");
    }

    pub(super) fn fault(&mut self, fault: &Fault) {
        match fault {
            Fault::File(_) => self.unsaved(&sentence(fault)),
            Fault::Newer(_) => self.say(format!("{fault}. Nothing is saved to it.")),
            Fault::Damaged(_) => self.say(sentence(fault)),
        }
    }

    /// Stands only if the file cannot then be set aside.
    pub(super) fn damage_found(&mut self, file: &StoredFile) {
        self.say(found(file));
    }

    pub(super) fn set_aside(&mut self, file: &StoredFile, aside: &str) {
        self.replace_finding(file, damaged(file, aside));
    }

    pub(super) fn recovered(&mut self, file: &StoredFile, aside: &str, scores: usize) {
        let notice = format!("{} Scores recovered: {scores}.", damaged(file, aside));
        self.replace_finding(file, notice);
    }

    fn replace_finding(&mut self, file: &StoredFile, notice: String) {
        self.waiting.retain(|waiting| *waiting != found(file));
        self.say(notice);
    }

    /// One full disk makes many writes fail, and the player hears of the first.
    fn unsaved(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.has_said_unsaved, true) {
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

pub(super) fn sentence(fault: &Fault) -> String {
    format!("{fault}.").replacen("cannot", "Cannot", 1)
}

fn found(file: &StoredFile) -> String {
    sentence(&Fault::Damaged(file.name()))
}
