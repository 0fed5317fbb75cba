//! A mouse event, whichever format it came from.

use crate::input::MouseButton;

#[derive(Clone, Copy, Debug)]
pub(in crate::records) struct MouseEvent {
    /// The time is in milliseconds, and may be negative before the first dig.
    pub(in crate::records) at: i64,
    pub(in crate::records) code: MouseCode,
    /// Pixels count from the board's corner. An event that is not at any place has none.
    pub(in crate::records) pixel: Option<(i32, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::records) enum MouseCode {
    Move,
    Press(MouseButton),
    Release(MouseButton),
    ShiftPress,
    ToggleMarks,
    /// A flag was placed before the recording began, so its buttons are not known.
    EarlyFlag,
}

impl MouseEvent {
    pub(in crate::records) fn new(at: impl Into<i64>, code: MouseCode, pixel: (i32, i32)) -> Self {
        Self {
            at: at.into(),
            code,
            pixel: Some(pixel),
        }
    }

    /// An event that only lets the clock run until `at`.
    pub(in crate::records) fn wait(at: impl Into<i64>) -> Self {
        Self {
            at: at.into(),
            code: MouseCode::Move,
            pixel: None,
        }
    }
}
