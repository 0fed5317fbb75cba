//! The saved games.

use std::cmp::Reverse;

use strum::VariantArray;

use super::Store;
use crate::play::{Recording, Session};
use crate::records::stored::{self, NumberedSave};
use crate::records::{Save, Slot};
use crate::storage::data_dir::{DataDir, Fault};

impl Store {
    /// The games that can be continued, most recently saved first.
    pub(crate) fn saves(&self) -> Vec<Save> {
        let mut all: Vec<&NumberedSave> = self.saves.values().collect();
        all.sort_by_key(|numbered| Reverse(numbered.sequence));
        let is_unfinished = |game: &Recording| {
            !self.records.has_game(game.id) && !Session::restored(game).is_over()
        };
        let all = all.into_iter().map(|numbered| &numbered.save);
        all.filter(|save| is_unfinished(&save.recording))
            .cloned()
            .collect()
    }

    /// Replaces the save in the game's slot. Leaves the disk alone if nothing has changed.
    pub(crate) fn save(&mut self, save: &Save) {
        let slot = Slot::of(&save.recording);
        if self.records.has_game(save.recording.id) {
            return;
        }
        let latest = self.saves.values().map(|numbered| numbered.sequence).max();
        let numbered = NumberedSave {
            sequence: latest.unwrap_or(0).saturating_add(1),
            save: save.clone(),
        };
        self.with_lock(|store, dir, lock| {
            let file = dir.save(slot);
            let old = store.read_or_set_aside(&file, stored::read_save, lock)?;
            // As bytes, since reading a board back changes the order of its open cells.
            let contents = |save: &Save| (save.clean, stored::write_replay(&save.recording));
            if old.is_none_or(|old| contents(&old.save) != contents(save)) {
                file.write(&stored::write_save(&numbered), lock)?;
            }
            Ok(())
        });
        if self.saves.get(&slot).is_none_or(|old| old.save != *save) {
            self.saves.insert(slot, numbered);
        }
    }

    /// Another game in the same slot stays: it may belong to another copy.
    pub(super) fn discard_game(&mut self, game: &Recording) {
        let is_this = |numbered: &NumberedSave| numbered.save.recording.id == game.id;
        self.saves.retain(|_, numbered| !is_this(numbered));
        self.with_lock(|_, dir, lock| {
            let file = dir.save(Slot::of(game));
            match file.read(stored::read_save) {
                Ok(Some(numbered)) if is_this(&numbered) => Ok(file.remove(lock)?),
                _ => Ok(()),
            }
        });
    }

    pub(super) fn load_saves(&mut self, dir: &DataDir) {
        for &slot in Slot::VARIANTS {
            let file = dir.save(slot);
            match file.read(stored::read_save) {
                Ok(found) => self.saves.extend(found.map(|numbered| (slot, numbered))),
                Err(Fault::Damaged(_)) => {
                    self.notices.damage_found(&file);
                    self.with_lock(|store, _, lock| {
                        store.read_or_set_aside(&file, stored::read_save, lock)?;
                        Ok(())
                    });
                }
                Err(fault) => self.notices.fault(&fault),
            }
        }
    }
}
