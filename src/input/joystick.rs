//! Joysticks that SDL has no mapping for.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Joystick {
    pub(crate) guid: String,
    pub(crate) name: String,
}

/// An input displays as it is written in a controller mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JoystickInput {
    Button(u8),
    Hat { hat: u8, direction: u8 },
    Axis { axis: u8, positive: bool },
}

impl Joystick {
    /// A line of `gamecontrollerdb.txt` that gives each named pad button its input.
    pub(crate) fn mapping<'a>(
        &self,
        inputs: impl Iterator<Item = (&'a str, JoystickInput)>,
    ) -> String {
        let name = self
            .name
            .replace(|letter: char| letter == ',' || letter.is_control(), " ");
        let pairs: String = inputs
            .map(|(button, input)| format!("{button}:{input},"))
            .collect();
        format!("{},{name},{pairs}", self.guid)
    }
}

impl fmt::Display for JoystickInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Button(button) => write!(f, "b{button}"),
            Self::Hat { hat, direction } => write!(f, "h{hat}.{direction}"),
            Self::Axis { axis, positive } if positive => write!(f, "+a{axis}"),
            Self::Axis { axis, .. } => write!(f, "-a{axis}"),
        }
    }
}
