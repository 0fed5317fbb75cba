//! Which pad did what.

use super::{Axis, Joystick, JoystickInput, PadButton};

/// One pad or joystick, from when it is plugged in until it is unplugged. No id is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PadId(pub(crate) u32);

#[derive(Clone, Debug)]
pub(crate) enum PadEvent {
    Connected,
    Disconnected,
    Down(PadButton),
    Up(PadButton),
    LeftStick(Axis, i16),
    RightStick(Axis, i16),
    /// SDL has no mapping for the device. `Connected` follows once it has been given one.
    UnmappedConnected(Joystick),
    UnmappedPress(Joystick, JoystickInput),
}
