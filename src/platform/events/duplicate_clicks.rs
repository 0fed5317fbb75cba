//! Keeps a short click from arriving twice under sdl2-compat on X11.
//!
//! SDL 3 takes each button event from XInput2 twice, from the mouse itself and from the master
//! pointer, and drops whichever changes nothing. A window manager that grabs clicks holds the
//! master's copies back until it has looked at them. If the button is up again by then, they make
//! a second click, at any delay. No timing tells that from a real one, so XInput2 is turned off.

use sdl2::mouse::MouseButton;

const XINPUT2: &str = "SDL_VIDEO_X11_XINPUT2";

/// Only XInput2 reports fingers, so a machine with a touchscreen keeps it. Call this before video
/// starts: SDL cannot turn XInput2 off later, and so cannot be asked about touchscreens either.
pub(in crate::platform) fn prevent_duplicate_clicks() {
    if is_compat() && !has_a_touchscreen() {
        sdl2::hint::set(XINPUT2, "0");
    }
}

/// sdl2-compat numbers its releases from 2.30.50, clear of SDL 2's own.
fn is_compat() -> bool {
    sdl2::version::version().patch >= 50
}

fn has_a_touchscreen() -> bool {
    /// This is Linux's `INPUT_PROP_DIRECT`, which a touchpad lacks.
    const DIRECT: u32 = 1 << 1;
    let devices = std::fs::read_dir("/sys/class/input").into_iter().flatten();
    devices.flatten().any(|device| {
        let properties = std::fs::read_to_string(device.path().join("properties"));
        let bits = u32::from_str_radix(properties.unwrap_or_default().trim(), 16);
        bits.is_ok_and(|bits| bits & DIRECT != 0)
    })
}

/// Recognises duplicates by their timing, where XInput2 has had to stay on.
#[derive(Debug, Default)]
pub(super) struct DuplicateFilter(Option<ButtonPress>);

#[derive(Clone, Copy, Debug)]
struct ButtonPress {
    button: MouseButton,
    place: (i32, i32),
    timestamp: u32,
}

/// A duplicate comes within this many milliseconds. Nobody double-clicks so quickly.
const LONGEST_GAP: u32 = 75;

impl DuplicateFilter {
    /// Gives `None` where SDL makes no duplicates, since a filter could only lose real clicks.
    pub(super) fn where_needed(video_driver: &str) -> Option<Self> {
        let is_off = sdl2::hint::get(XINPUT2).is_some_and(|value| value == "0");
        (is_compat() && video_driver == "x11" && !is_off).then(Self::default)
    }

    /// The place must match too, because real clicks made during a slow frame share one timestamp.
    pub(super) fn is_duplicate(
        &mut self,
        button: MouseButton,
        place: (i32, i32),
        timestamp: u32,
    ) -> bool {
        let is_duplicate = self.0.is_some_and(|last| {
            (last.button, last.place) == (button, place)
                && timestamp.wrapping_sub(last.timestamp) <= LONGEST_GAP
        });
        if !is_duplicate {
            self.0 = Some(ButtonPress {
                button,
                place,
                timestamp,
            });
        }
        is_duplicate
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use MouseButton::{Left, Right};

    #[test]
    fn only_an_instant_press_of_the_same_button_in_the_same_place_is_a_duplicate() {
        for (button, x, timestamp, is_duplicate) in [
            (Left, 5, 175, true),
            (Left, 5, 176, false),
            (Right, 5, 100, false),
            (Left, 6, 100, false),
        ] {
            let mut filter = DuplicateFilter::default();
            assert!(!filter.is_duplicate(Left, (5, 0), 100));
            assert_eq!(filter.is_duplicate(button, (x, 0), timestamp), is_duplicate);
        }
    }
}
