//! Select and Start together, which quit on every handheld.

use super::PadButton;

/// Until Select or Start comes up, nobody can tell whether it is half of the chord. So each does
/// its own job when it is released, and only if the other never joined it.
#[derive(Clone, Debug, Default)]
pub(crate) struct QuitChord {
    held: Vec<PadButton>,
    acts_on_release: bool,
}

impl QuitChord {
    pub(crate) const BUTTONS: [PadButton; 2] = [PadButton::Select, PadButton::Start];

    /// Takes one of [`Self::BUTTONS`], and returns whether it completes the chord.
    pub(crate) fn press(&mut self, button: PadButton) -> bool {
        self.held.retain(|&held| held != button);
        let is_complete = !self.held.is_empty();
        self.held.push(button);
        self.acts_on_release = !is_complete;
        is_complete
    }

    /// Returns whether the button was pressed alone, and should now do its own job.
    pub(crate) fn release(&mut self, button: PadButton) -> bool {
        let was_alone = self.acts_on_release && self.held == [button];
        self.held.retain(|&held| held != button);
        was_alone
    }

    /// The button that is held will do nothing when it is released. It can still make the chord.
    pub(crate) fn cancel_action(&mut self) {
        self.acts_on_release = false;
    }
}
