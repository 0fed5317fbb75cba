//! What a player has done to a puzzle so far.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::grid::{Pos, Size};
use crate::play::{Layout, Pencil};
use crate::rules::{Game, Minefield, Tile};

/// There is a mark for each position, row by row.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct CellMarks(pub(crate) Vec<Mark>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
pub(crate) enum Mark {
    #[strum(to_string = "#")]
    Blank,
    #[strum(to_string = "o")]
    Open,
    #[strum(to_string = "F")]
    Flag,
    #[strum(to_string = "m")]
    PencilMine,
    #[strum(to_string = "s")]
    PencilSafe,
}

impl CellMarks {
    pub(super) fn of(game: &Game, pencil: &BTreeMap<Pos, Pencil>) -> Self {
        let mark = |pos| match game.tile(pos) {
            Tile::Flag => Mark::Flag,
            _ if game.is_open(pos) => Mark::Open,
            _ => match pencil.get(&pos) {
                Some(Pencil::Mine) => Mark::PencilMine,
                Some(Pencil::Safe) => Mark::PencilSafe,
                None => Mark::Blank,
            },
        };
        Self(game.size().positions().map(mark).collect())
    }

    pub(super) fn layout(&self, field: &Minefield) -> Layout {
        Layout {
            field: field.clone(),
            opened: self.cells(field.size(), Mark::Open).collect(),
            flagged: self.cells(field.size(), Mark::Flag).collect(),
        }
    }

    pub(super) fn cells(&self, size: Size, wanted: Mark) -> impl Iterator<Item = Pos> {
        let marks = size.positions().zip(&self.0);
        marks.filter_map(move |(pos, &mark)| (mark == wanted).then_some(pos))
    }
}

impl fmt::Display for CellMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|mark| mark.fmt(f))
    }
}

impl FromStr for CellMarks {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let marks = text.matches(|_| true).map(str::parse);
        marks.collect::<Result<_, _>>().map(Self)
    }
}
