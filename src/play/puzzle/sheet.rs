//! What a player has done to a puzzle so far.

use crate::grid::{Pos, Size};
use crate::play::Layout;
use crate::rules::{Game, Minefield, Tile};

/// A sheet has a mark for each position, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet(pub(crate) Vec<Mark>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Mark {
    Blank,
    Open,
    Flag,
    /// A pencil mark is a supposition, which the rules and the solver never see.
    PencilMine,
    PencilSafe,
}

impl Sheet {
    pub(super) fn of(game: &Game) -> Self {
        let mark = |pos| match game.tile(pos) {
            Tile::Flag => Mark::Flag,
            _ if game.is_open(pos) => Mark::Open,
            _ => Mark::Blank,
        };
        Self(game.size().positions().map(mark).collect())
    }

    /// Copies the pencil marks of an earlier sheet to the cells that are still blank.
    pub(super) fn with_pencil_of(mut self, earlier: &Self) -> Self {
        for (mark, &before) in self.0.iter_mut().zip(&earlier.0) {
            if *mark == Mark::Blank && matches!(before, Mark::PencilMine | Mark::PencilSafe) {
                *mark = before;
            }
        }
        self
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
