//! Keys go by their place on the keyboard, whatever is printed on them.

use std::thread::sleep;
use std::time::Duration;

use crate::display::wait_until;
use crate::game::{CENTRE, Game};
use crate::mouse::upright;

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

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn ctrl_z_follows_a_change_of_layout_in_mid_game() {
    let game = on_a_board_with_two_safe_cells();
    let right_of_centre = upright(game.board(), (CENTRE.0 + 1, CENTRE.1));
    game.press("space Right space");
    wait_until("the mine", || !game.is_covered(right_of_centre));

    // A German keyboard has Z where an American one has Y.
    game.tool("setxkbmap de");
    wait_until("the undo", || {
        game.press("ctrl+z");
        game.is_covered(right_of_centre)
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_released_while_the_game_is_stopped_does_not_repeat() {
    let mut game = on_a_board_with_two_safe_cells();
    let centre = upright(game.board(), CENTRE);
    game.press("space");
    wait_until("the dig", || !game.is_covered(centre));

    // The stop covers the moment of the first repeat, and is too short to pause the game.
    game.tool("xdotool keydown Left sleep 0.6");
    game.process().signal("STOP");
    game.tool("xdotool sleep 0.05 keyup Left");
    sleep(Duration::from_millis(450));
    game.process().signal("CONT");

    // The second press is for a busy machine, where the stop ran long enough to pause after all.
    game.tool("xdotool sleep 0.2 key space sleep 0.2 key space");
    assert_eq!(game.replay()["result"], "won");
}

/// They are the centre and the cell to its left.
fn on_a_board_with_two_safe_cells() -> Game {
    let mut game = Game::new();
    let board = "7x5x33\nMMMMMMM\nMMMMMMM\nMMHHMMM\nMMMMMMM\nMMMMMMM\n";
    game.sandbox.write("known.mine", board);
    game.launch("--board known.mine --size 640x480");
    game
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
