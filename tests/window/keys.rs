//! Keys go by their place on the keyboard, whatever is printed on them.

use crate::game::{CENTRE, Game};

pub(crate) const ARROWS: [&str; 4] = ["Up", "Left", "Down", "Right"];

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn wins_with_the_arrows() {
    win("us", ARROWS, "f");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn wins_on_a_french_keyboard() {
    win("fr", ["z", "q", "s", "d"], "f");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn wins_on_a_russian_keyboard() {
    let directions = [
        "Cyrillic_tse",
        "Cyrillic_ef",
        "Cyrillic_yeru",
        "Cyrillic_ve",
    ];
    win("ru", directions, "Cyrillic_a");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_with_a_modifier_does_not_dig() {
    let mut game = Game::new();
    let board = "7x5x34\nMMMMMMM\nMMMMMMM\nMMMMHMM\nMMMMMMM\nMMMMMMM\n";
    game.sandbox.write("known.mine", board);
    game.launch("--board known.mine --size 640x480");
    game.board();

    game.press("super+space ctrl+f ctrl+Return alt+space Right space");

    let replay = game.replay();
    assert_eq!(replay["result"], "won");
    assert_eq!([&replay["left"], &replay["right"]], [1, 0]);
}

fn win(layout: &str, directions: [&str; 4], flag: &str) {
    let mut game = Game::new();
    // The safe cells lie every way from the centre, and the centre is a mine.
    let board = "7x5x31\nMMMMMHM\nHMMMMMM\nMMMMMMM\nMMMMMMH\nMMHMMMM\n";
    game.sandbox.write("known.mine", board);
    game.tool(&format!("setxkbmap {layout}"));
    // The cursor must start at the centre even with the pointer resting on another cell.
    game.tool("xdotool mousemove 400 300");
    game.launch("--board known.mine --size 640x480");
    game.board();

    game.press(&format!("{flag} space"));
    game.dig_by_keys(&[CENTRE, (0, 1), (6, 3), (2, 4), (5, 0)], directions);

    let replay = game.replay();
    assert_eq!(replay["result"], "won");
    assert_eq!(replay["right"], 1);
}
