//! Clicks land on the cell under the pointer.

use crate::display::{Area, wait_for, wait_until};
use crate::game::{CENTRE, COLUMNS, Cell, Game, ROWS};

/// No turn or mirror image of it is the same, and a click one cell out finds a mine.
const BOARD: &str = "7x5x30\nHMMMMMH\nMMMMMMM\nMMMMHMM\nMMMMMMM\nMHMMMMH\n";
const SAFE: [Cell; 5] = [(0, 0), (6, 0), (4, 2), (1, 4), (6, 4)];

pub(crate) const LEFT: u8 = 1;
const RIGHT: u8 = 3;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn wins_on_a_handheld_screen() {
    win("--size 320x240", upright);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn wins_in_a_large_window_of_an_odd_size() {
    win("--size 1001x733", upright);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn wins_on_a_screen_turned_clockwise() {
    win("--size 480x640 --rotate 90", |board, (column, row)| {
        middle(board, (ROWS - 1 - row, column), (ROWS, COLUMNS))
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_flag_guards_a_mine_and_a_bare_mine_loses() {
    let mut game = Game::new();
    game.launch("--difficulty dense");
    let board = game.board();
    click(&game, upright(board, CENTRE), LEFT);
    let safe = game.safe_cells();
    let top_row = (0..COLUMNS).map(|column| (column, 0));
    let mines: Vec<_> = top_row.filter(|cell| !safe.contains(cell)).collect();

    click(&game, upright(board, mines[0]), RIGHT);
    for cell in [mines[0], safe[0], mines[1]] {
        click(&game, upright(board, cell), LEFT);
    }

    let replay = game.replay();
    assert_eq!(replay["result"], "lost");
    assert_eq!(replay["bbbv_solved"], 2);
    let stats = wait_for("statistics", || game.json(&["stats"]).get(0).cloned());
    assert_eq!([&stats["games"], &stats["wins"]], [1, 0]);
    assert_eq!(game.json(&["scores"]), serde_json::json!([]));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_score_is_on_disk_before_its_initials() {
    let mut game = Game::new();
    game.launch("--difficulty dense");
    let board = game.board();
    click(&game, upright(board, CENTRE), LEFT);
    for cell in game.safe_cells() {
        click(&game, upright(board, cell), LEFT);
    }
    let unsigned = game.score();
    assert_eq!(unsigned["rank"], 1);
    assert_ne!(unsigned["name"], "ZED");

    // Letters mean nothing until enough Returns have got past the ceremony and the result.
    wait_until("the initials", || {
        game.press("z e d Return");
        game.score()["name"] == "ZED"
    });
    assert_eq!(game.score()["time_ms"], unsigned["time_ms"]);
}

fn win(window: &str, place: fn(Area, Cell) -> (i32, i32)) {
    let mut game = Game::new();
    game.sandbox.write("known.mine", BOARD);
    game.launch(&format!("--board known.mine {window}"));
    let board = game.board();
    for cell in SAFE {
        click(&game, place(board, cell), LEFT);
    }
    let replay = game.replay();
    assert_eq!(replay["result"], "won");
    assert_eq!(replay["left"], SAFE.len());
    assert_eq!(game.json(&["scores"]), serde_json::json!([]));
}

pub(crate) fn click(game: &Game, (x, y): (i32, i32), button: u8) {
    game.tool(&format!("xdotool mousemove {x} {y} click {button}"));
}

pub(crate) fn upright(board: Area, cell: Cell) -> (i32, i32) {
    middle(board, cell, (COLUMNS, ROWS))
}

fn middle(board: Area, (column, row): Cell, (columns, rows): (i32, i32)) -> (i32, i32) {
    (
        i32::from(board.x) + i32::from(board.width) * (2 * column + 1) / (2 * columns),
        i32::from(board.y) + i32::from(board.height) * (2 * row + 1) / (2 * rows),
    )
}
