//! Boards drawn as text, for tests.

use super::{Game, Minefield, Tile, notation};
use crate::grid::GridKind;

/// A rectangle in [`notation`], with white space between its rows.
#[track_caller]
pub(crate) fn field(rows: &str) -> Minefield {
    assert!(
        !rows.contains(notation::HOLE),
        "a dot is a hole; draw a safe cell as #"
    );
    shaped_field(GridKind::Square, false, rows)
}

pub(crate) fn shaped_field(kind: GridKind, wraps: bool, rows: &str) -> Minefield {
    notation::read(rows.split_whitespace(), kind, wraps)
        .unwrap()
        .0
}

/// The tiles, with a space between rows: `#` covered, `F` flag, `?` question mark, `.` zero,
/// `*` mine, `!` exploded, `X` wrong flag.
pub(crate) fn picture(game: &Game) -> String {
    let mut text = String::new();
    for pos in game.size().positions() {
        if pos.x == 0 && pos.y > 0 {
            text.push(' ');
        }
        text.push(letter(game.tile(pos)));
    }
    text
}

pub(crate) fn letter(tile: Tile) -> char {
    match tile {
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Number(0) => '.',
        Tile::Number(number) => char::from(b'0' + number),
        Tile::Exploded => '!',
        Tile::Mine => '*',
        Tile::WrongFlag => 'X',
        Tile::Hidden => '=',
        Tile::Hole => ' ',
    }
}
