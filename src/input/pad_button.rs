//! The buttons of a gamepad.

use std::fmt;

use strum::VariantArray;

/// A button in SDL's standard layout, where A is the bottom face button. It displays as SDL's
/// name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub(crate) enum PadButton {
    A,
    B,
    X,
    Y,
    Select,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger,
}

impl PadButton {
    /// Ignores letter case and spacing, and knows what other makers print on the button.
    pub(crate) fn named(name: &str) -> Option<PadButton> {
        let mut name = name.to_ascii_lowercase();
        name.retain(|letter| !letter.is_whitespace() && !matches!(letter, '_' | '-'));
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|button| {
            let (sdl, label, others) = button.names();
            name == sdl || name.eq_ignore_ascii_case(label) || others.contains(&name.as_str())
        })
    }

    /// The name is at most five ASCII capitals and digits, as printed on a handheld.
    pub(crate) fn short_name(self) -> String {
        self.names().1.to_owned()
    }

    /// SDL's name, the label, and other spellings.
    fn names(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::A => ("a", "A", &[]),
            Self::B => ("b", "B", &[]),
            Self::X => ("x", "X", &[]),
            Self::Y => ("y", "Y", &[]),
            Self::Select => ("back", "SEL", &["select"]),
            Self::Guide => ("guide", "HOME", &[]),
            Self::Start => ("start", "START", &[]),
            Self::LeftStick => ("leftstick", "L3", &["ls"]),
            Self::RightStick => ("rightstick", "R3", &["rs"]),
            Self::LeftShoulder => ("leftshoulder", "L", &["l1", "lb", "leftbumper"]),
            Self::RightShoulder => ("rightshoulder", "R", &["r1", "rb", "rightbumper"]),
            Self::Up => ("dpup", "UP", &["dpadup"]),
            Self::Down => ("dpdown", "DOWN", &["dpaddown"]),
            Self::Left => ("dpleft", "LEFT", &["dpadleft"]),
            Self::Right => ("dpright", "RIGHT", &["dpadright"]),
            Self::LeftTrigger => ("lefttrigger", "L2", &["lt"]),
            Self::RightTrigger => ("righttrigger", "R2", &["rt"]),
        }
    }
}

impl super::Button for PadButton {}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_leads_back_to_its_button() {
        for &button in PadButton::VARIANTS {
            let (sdl, label, others) = button.names();
            for name in others.iter().chain([&sdl, &label]) {
                assert_eq!(PadButton::named(name), Some(button), "{name}");
            }
        }
        assert_eq!(PadButton::named("D-pad Up"), Some(PadButton::Up));
        assert_eq!(PadButton::named("z"), None);
    }
}
