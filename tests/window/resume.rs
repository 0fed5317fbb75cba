//! A game outlives its process.

use crate::display::{wait_for, wait_until};
use crate::game::{CENTRE, Game};
use crate::keys::ARROWS;
use crate::mouse::upright;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_terminated_game_continues_and_ranks() {
    let mut game = begun();
    let safe = game.safe_cells();
    let dug = upright(game.board(), safe[0]);
    // Too recent to have been saved, unless the signal saves it.
    game.dig_by_keys(&[CENTRE, safe[0]], ARROWS);
    wait_until("the dig to show", || !game.is_covered(dug));
    game.process().signal("TERM");
    assert!(game.process().exit_status().success());
    assert_eq!(game.saved("save").unwrap()["clean"], true);

    go_on(&mut game);
    game.dig_by_keys(&safe, ARROWS);

    assert_eq!(game.replay()["result"], "won");
    assert_eq!(game.score()["rank"], 1);
    wait_until("the save to go", || !game.save_file().exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_killed_game_continues_but_never_ranks() {
    let mut game = begun();
    let safe = game.safe_cells();
    game.process().signal("KILL");
    game.process().exit_status();

    go_on(&mut game);
    let steps = || game.saved("steps").map(|steps| steps.to_string());
    wait_for("the mark", || {
        steps().filter(|steps| steps.contains("recovered"))
    });
    game.dig_by_keys(&[CENTRE, safe[0], safe[1]], ARROWS);

    assert_eq!(game.replay()["result"], "won");
    game.process().signal("TERM");
    game.process().exit_status();
    assert_eq!(game.json(&["scores"]), serde_json::json!([]));
}

fn begun() -> Game {
    let mut game = Game::new();
    game.launch("--difficulty dense");
    game.board();
    game.press("space");
    game
}

/// Continue is the title's first row.
fn go_on(game: &mut Game) {
    game.launch("--windowed");
    game.press("Return");
    game.board();
}
