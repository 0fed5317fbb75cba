//! Decides when a game in progress is written.

use std::time::{Duration, Instant};

use crate::play::{GameId, Millis};
use crate::records::Save;

#[derive(Debug, Default)]
pub(crate) struct Autosave {
    /// This game's clock is running, and it stood like this at that moment.
    running: Option<(Save, Instant)>,
    due: Option<Instant>,
}

/// Moves within this time share one write.
const DELAY: Duration = Duration::from_secs(2);

impl Autosave {
    /// Gives the save back if it must be written at once, as when its clock starts or stops.
    pub(crate) fn offer(&mut self, save: Save, now: Instant) -> Option<Save> {
        if !save.clean && self.is_running(save.recording.id) {
            self.due.get_or_insert(now + DELAY);
            self.running = Some((save, now));
            return None;
        }
        self.due = None;
        self.running = (!save.clean).then(|| (save.clone(), now));
        Some(save)
    }

    pub(crate) fn take_due(&mut self, now: Instant) -> Option<&Save> {
        self.due.take_if(|due| *due <= now)?;
        self.running.as_ref().map(|(save, _)| save)
    }

    pub(crate) fn forget(&mut self, id: GameId) {
        if self.is_running(id) {
            *self = Self::default();
        }
    }

    /// The running game with its clock stopped at `now`, for when the game itself can no longer
    /// be asked. No move and no time is missing from it, so it may still rank.
    pub(crate) fn stop(&mut self, now: Instant) -> Option<Save> {
        let (mut save, then) = std::mem::take(self).running?;
        save.recording.length += now.duration_since(then).as_millis() as Millis;
        save.clean = true;
        Some(save)
    }

    fn is_running(&self, id: GameId) -> bool {
        (self.running.as_ref()).is_some_and(|(save, _)| save.recording.id == id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Recording;
    use crate::play::fixture::classic;

    fn save(length: Millis, clean: bool) -> Save {
        let recording = Recording {
            length,
            ..classic(1, ".*.")
        };
        Save { recording, clean }
    }

    #[test]
    fn a_start_or_stop_is_written_at_once_and_moves_share_a_write() {
        let (mut autosave, start) = (Autosave::default(), Instant::now());
        assert!(autosave.offer(save(0, false), start).is_some());
        assert_eq!(autosave.offer(save(5, false), start), None);
        assert_eq!(autosave.offer(save(9, false), start + DELAY / 2), None);
        assert_eq!(autosave.take_due(start + DELAY / 2), None);
        assert_eq!(autosave.take_due(start + DELAY), Some(&save(9, false)));
        assert_eq!(autosave.take_due(start + 9 * DELAY), None);
        assert!(autosave.offer(save(20, true), start).is_some());
        assert_eq!(autosave.stop(start), None);
    }

    #[test]
    fn a_game_that_is_stopped_from_outside_is_charged_for_its_thinking_time() {
        let (mut autosave, start) = (Autosave::default(), Instant::now());
        autosave.offer(save(500, false), start);
        let later = start + Duration::from_secs(60);
        assert_eq!(autosave.stop(later), Some(save(60_500, true)));
    }
}
