//! Puts together records from a damaged file and its backup.

use super::daily::Day;
use super::records::Profile;
use super::{Change, Progress, Records};

impl Records {
    /// Adds what a backup has and these damaged records lack. Where both have a thing, the backup's
    /// is kept unless it is older.
    pub(crate) fn absorb(&mut self, backup: Self) {
        let remains = std::mem::replace(self, backup);
        if self.profile == Profile::default() {
            self.profile = remains.profile;
        }
        self.progress.merge(&remains.progress);
        self.drills.merge(&remains.drills);
        self.game_medals.extend(remains.game_medals);
        self.practised_days.extend(remains.practised_days);
        self.applied_files.extend(remains.applied_files);
        for (id, page) in remains.pages.0 {
            self.pages.update(id, page);
        }
        let mut newer = remains.recent;
        newer.retain(|game| self.recent.iter().all(|known| known.id != game.id));
        self.recent.splice(..0, newer);
        self.forget_old_games();
        for score in remains.scores.into_values().flatten() {
            if self.score(score.id).is_none() {
                self.enter(score);
            }
        }
        for (table, stats) in remains.stats {
            if self
                .stats
                .get(&table)
                .is_none_or(|it| it.games < stats.games)
            {
                self.stats.insert(table, stats);
            }
        }
        for (date, day) in remains.calendar.0 {
            let known = self.calendar.0.entry(date).or_insert(day);
            if matches!(known, Day::Started(_)) {
                *known = day;
            }
        }
        for line in remains.history_lines {
            if !self.history_lines.contains(&line) {
                self.history_lines.push(line);
            }
        }
    }

    /// The changes that would bring other records this far in the Expedition and the puzzle book.
    pub(in crate::records) fn into_progress(self) -> impl Iterator<Item = Change> {
        let progress = Some(self.progress).filter(|it| *it != Progress::default());
        let pages = self.pages.0.into_iter();
        let pages = pages.map(|(id, page)| Change::Puzzle(id, page));
        pages.chain(progress.map(Change::Progress))
    }
}
