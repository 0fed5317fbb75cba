//! A progress line for long commands.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// The line shows only on a terminal, and only once the work has lasted long enough to wonder about.
pub(super) struct ProgressLine {
    label: &'static str,
    /// `None` if standard error is not a terminal.
    next_update: Option<Instant>,
    /// How many characters are on the screen.
    shown: usize,
}

const FIRST_UPDATE: Duration = Duration::from_millis(300);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

impl ProgressLine {
    pub(super) fn new(label: &'static str) -> Self {
        let is_watched = io::stderr().is_terminal();
        Self {
            label,
            next_update: is_watched.then(|| Instant::now() + FIRST_UPDATE),
            shown: 0,
        }
    }

    /// `done` runs from 0 to 1.
    pub(super) fn show(&mut self, done: f64) {
        if self.next_update.is_some_and(|due| Instant::now() >= due) {
            self.next_update = Some(Instant::now() + BETWEEN_UPDATES);
            let line = format!("{} {:3.0}%", self.label, (done * 100.0).floor());
            self.shown = line.len();
            // ProgressLine that cannot be shown is no reason to stop the work.
            let _ = write!(io::stderr(), "\r{line}");
        }
    }

    /// Erases the line, so that other output can be printed.
    pub(super) fn clear(&mut self) {
        let width = std::mem::take(&mut self.shown);
        if width > 0 {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
    }
}
