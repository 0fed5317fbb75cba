//! Boards drawn as text, for tests.

use super::{Game, Minefield, Tile};
use crate::grid::{GridKind, Shape, Size};

/// Rows are separated by white space, and `*` is a mine.
pub(crate) fn field(picture: &str) -> Minefield {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::of(rows[0].len() as u16, rows.len() as u16);
    let mines = size
        .positions()
        .filter(|pos| rows[usize::from(pos.y)][usize::from(pos.x)] == b'*');
    Minefield::new(size, mines).unwrap()
}

/// The same in the letters of a board file: `*` is a mine, `~` a hidden number and a dot a hole.
pub(crate) fn shaped_field(kind: GridKind, wraps: bool, picture: &str) -> Minefield {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let outline = Shape::from_outline(&rows.join("\n")).unwrap();
    let (size, letters) = (outline.size(), rows.concat());
    let all = |letter| {
        letters
            .match_indices(letter)
            .map(|(index, _)| size.pos(index))
    };
    Minefield::on(outline.with_grid(kind, wraps).unwrap(), all('*'), all('~')).unwrap()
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
