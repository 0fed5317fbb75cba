//! Sound outlives its device.

#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::symlink;

use crate::display::wait_until;
use crate::game::Game;

/// SDL's `disk` driver reports a failed write as a device that has been unplugged.
#[test]
#[ignore = "needs Xvfb"]
fn sound_comes_back_after_its_device_fails() {
    let mut game = Game::new();
    let device = game.sandbox.path("speaker");
    symlink("/dev/full", &device).unwrap();
    let variables = [
        ("SDL_AUDIODRIVER", "disk"),
        ("SDL_DISKAUDIOFILE", device.to_str().unwrap()),
    ];
    game.launch_with("--size 320x240", &variables);
    wait_until("the device to be opened", || {
        game.stderr().contains("speaker")
    });

    fs::remove_file(&device).unwrap();
    wait_until("the title's music", || {
        fs::read(&device).is_ok_and(|samples| samples.iter().any(|&byte| byte != 0))
    });
}
