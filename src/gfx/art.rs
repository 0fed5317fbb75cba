//! The text grids in `assets/art`.
//!
//! A line `= a b c` names the pictures that stand side by side below it. Each character is a
//! palette role (see [`pixel`]), `.` is clear, and `#` takes a colour when it is drawn.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Point, Role};

pub(super) static FONT: Sheet = Sheet::new(|| parse(include_str!("../../assets/art/font.txt")));
pub(super) static SMALL_TILES: Sheet =
    Sheet::new(|| parse(include_str!("../../assets/art/tiles-10.txt")));
pub(super) static LARGE_TILES: Sheet =
    Sheet::new(|| parse(include_str!("../../assets/art/tiles-16.txt")));
pub(super) static LED: Sheet = Sheet::new(|| parse(include_str!("../../assets/art/led.txt")));
pub(super) static FACES: Sheet = Sheet::new(|| parse(include_str!("../../assets/art/faces.txt")));
pub(super) static ICONS: Sheet = Sheet::new(|| parse(include_str!("../../assets/art/icons.txt")));
pub(super) static LOGO: Sheet = Sheet::new(|| parse(include_str!("../../assets/art/logo.txt")));

pub(super) type Sheet = LazyLock<BTreeMap<&'static str, Picture>>;

#[derive(Debug)]
pub(super) struct Picture {
    rows: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pixel {
    Role(Role),
    Tint,
}

impl Picture {
    pub(super) fn size(&self) -> Point {
        Point::new(self.rows[0].len() as i32, self.rows.len() as i32)
    }

    /// All but the clear ones.
    pub(super) fn pixels(&self) -> impl Iterator<Item = (Point, Pixel)> {
        self.rows.iter().zip(0..).flat_map(|(row, y)| {
            let letters = row.bytes().zip(0..);
            letters.filter_map(move |(letter, x)| Some((Point::new(x, y), pixel(letter)?)))
        })
    }
}

fn parse(sheet: &'static str) -> BTreeMap<&'static str, Picture> {
    let mut pictures = BTreeMap::new();
    let mut names = Vec::new();
    for line in sheet.lines().filter(|line| !line.starts_with(';')) {
        if let Some(heading) = line.strip_prefix("= ") {
            names = heading.split(' ').collect();
            continue;
        }
        for (&name, row) in names.iter().zip(line.split_whitespace()) {
            let picture = pictures.entry(name).or_insert(Picture { rows: Vec::new() });
            picture.rows.push(row);
        }
    }
    pictures
}

fn pixel(letter: u8) -> Option<Pixel> {
    Some(Pixel::Role(match letter {
        b'.' => return None,
        b'#' => return Some(Pixel::Tint),
        b'a' => Role::Accent,
        b'b' => Role::Blast,
        b'c' => Role::Cursor,
        b'd' => Role::TextDim,
        b'F' => Role::Flag,
        b'f' => Role::Floor,
        b'g' => Role::FloorLine,
        b'k' => Role::Ink,
        b'L' => Role::Led,
        b'l' => Role::LedOff,
        b'm' => Role::Mine,
        b'o' => Role::FaceShade,
        b'p' => Role::Pole,
        b'r' => Role::Danger,
        b's' => Role::TileShade,
        b'T' => Role::TileLight,
        b't' => Role::Tile,
        b'w' => Role::Shine,
        b'x' => Role::Text,
        b'y' => Role::Face,
        _ => panic!("the art uses '{}', which is no role", char::from(letter)),
    }))
}
