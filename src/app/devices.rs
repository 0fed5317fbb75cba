//! What is being held on each device. Every pad has a state of its own, so two never mix.

use std::collections::BTreeMap;

use crate::input::{Axis, DirectionRepeat, Key, PadButton, PadId, QuitChord, Stick, Touch};
use crate::ui::Target;

#[derive(Debug, Default)]
pub(super) struct Devices {
    keyboard: DirectionRepeat<InputSource>,
    pub(super) pads: BTreeMap<PadId, Pad>,
    pub(super) touch: Touch,
    /// The hotspot that the left mouse button went down on.
    pub(super) pressed_target: Option<Target>,
}

#[derive(Debug, Default)]
pub(super) struct Pad {
    directions: DirectionRepeat<InputSource>,
    pub(super) left_stick: Stick,
    pub(super) right_stick: Stick,
    pub(super) quit_chord: QuitChord,
}

/// The key, button or axis that asked for an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InputSource {
    Key(Key),
    Button(PadId, PadButton),
    Stick(PadId, Axis),
}

impl Devices {
    pub(super) fn pad(&mut self, id: PadId) -> &mut Pad {
        self.pads.entry(id).or_default()
    }

    /// The held directions of the device that `source` is on.
    pub(super) fn directions_of(
        &mut self,
        source: InputSource,
    ) -> &mut DirectionRepeat<InputSource> {
        match source {
            InputSource::Key(_) => &mut self.keyboard,
            InputSource::Button(id, _) | InputSource::Stick(id, _) => &mut self.pad(id).directions,
        }
    }

    pub(super) fn all_directions(
        &mut self,
    ) -> impl Iterator<Item = &mut DirectionRepeat<InputSource>> {
        let on_pads = self.pads.values_mut().map(|pad| &mut pad.directions);
        on_pads.chain([&mut self.keyboard])
    }

    pub(super) fn release(&mut self, source: InputSource) {
        self.directions_of(source).release(&source);
    }

    /// Whether something that is held will act again with no further event.
    pub(super) fn need_ticks(&self) -> bool {
        let is_active = |pad: &Pad| pad.directions.is_held() || pad.right_stick.tilt().is_some();
        self.keyboard.is_held()
            || self.touch.may_become_a_hold()
            || self.pads.values().any(is_active)
    }

    /// Stops whatever is held from acting, because it was pressed for another screen.
    pub(super) fn cancel_presses(&mut self) {
        self.all_directions().for_each(DirectionRepeat::release_all);
        for pad in self.pads.values_mut() {
            pad.quit_chord.cancel_action();
        }
        self.touch = Touch::default();
        self.pressed_target = None;
    }

    /// SDL reports only some of a stick's motion to a window that has lost focus.
    pub(super) fn centre_sticks(&mut self) {
        for pad in self.pads.values_mut() {
            pad.left_stick = Stick::default();
            pad.right_stick = Stick::default();
        }
    }
}
