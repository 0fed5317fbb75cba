//! Tells a touchpad from a touchscreen. On macOS, and on Linux with no desktop, SDL reports the
//! fingers of both, and a tap on a touchpad would dig a cell that nobody aimed at.

#![allow(
    unsafe_code,
    reason = "the `sdl2` crate does not give a touch device's type"
)]

use std::ffi::c_int;

use sdl2::VideoSubsystem;
use sdl2::sys::SDL_TouchDeviceType::{
    SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE, SDL_TOUCH_DEVICE_INDIRECT_RELATIVE,
};
use sdl2::sys::SDL_TouchID;

/// `_video` proves that video has started, without which SDL crashes on a device that has gone.
pub(super) fn is_touchpad(_video: &VideoSubsystem, device: SDL_TouchID) -> bool {
    device_type(device).is_some_and(is_indirect)
}

fn is_indirect(device_type: c_int) -> bool {
    device_type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE as c_int
        || device_type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE as c_int
}

/// The function is new in SDL 2.0.10, and importing it would stop the game from starting on an
/// older firmware. An SDL that lacks it reports no touchpads either.
#[cfg(target_os = "linux")]
fn device_type(device: SDL_TouchID) -> Option<c_int> {
    type GetType = unsafe extern "C" fn(SDL_TouchID) -> c_int;
    // SAFETY: `dlsym` gives null, which becomes `None`, or a function with this signature. That
    // function accepts any id once video has started.
    unsafe {
        let address = libc::dlsym(libc::RTLD_DEFAULT, c"SDL_GetTouchDeviceType".as_ptr());
        let get_type = std::mem::transmute::<*mut libc::c_void, Option<GetType>>(address)?;
        Some(get_type(device))
    }
}

#[cfg(not(target_os = "linux"))]
fn device_type(device: SDL_TouchID) -> Option<c_int> {
    // SAFETY: the function accepts any id once video has started.
    Some(unsafe { sdl2::sys::SDL_GetTouchDeviceType(device) } as c_int)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The numbers are from `SDL_touch.h`: invalid, direct, and the two indirect types.
    #[test]
    fn only_an_indirect_device_is_a_touchpad() {
        assert_eq!([-1, 0, 1, 2].map(is_indirect), [false, false, true, true]);
    }
}
