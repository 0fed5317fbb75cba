//! Launches that cannot open a window say why.

use crate::game::Game;
use crate::support::{Run, Sandbox};

#[test]
#[ignore = "would open a window on a console that SDL can draw on"]
fn no_display_points_to_text_mode() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&[]);
    command.env_remove("SDL_VIDEODRIVER");
    // Wayland looks for a socket there even when it is not told to.
    command.env("XDG_RUNTIME_DIR", sandbox.path(""));
    let error = Run::of(&mut command, "").failure(1);
    assert!(error.contains("`sapper text`"), "{error}");
}

#[test]
#[ignore = "needs Xvfb"]
fn bad_arguments_are_named() {
    let game = Game::new();
    for (args, status, cause) in [
        ("--difficulty exprt", 2, "Expert"),
        ("--size 640", 2, "--size"),
        ("--rotate 45", 2, "0, 90, 180 or 270"),
        ("--fullscreen --windowed", 2, "--windowed"),
        ("--mode daily --seed 1", 2, "--seed"),
        ("--mode arcade --difficulty expert", 2, "--difficulty"),
        ("--mode arcade --board absent.mine", 2, "--board"),
        ("--board absent.mine", 1, "absent.mine"),
    ] {
        let mut command = game.sandbox.command(&Vec::from_iter(args.split(' ')));
        let error = Run::of(game.display.host(&mut command), "").failure(status);
        assert!(error.contains(cause), "{args}: {error}");
    }
}
