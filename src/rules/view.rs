//! What a player knows for certain.

use crate::grid::{Grid, Pos, Size};

/// The open numbers and the mine total, and nothing else. Flags are opinions, so they are
/// left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    clues: Grid<Clue>,
    mine_count: u32,
}

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// Nothing yet.
    Covered,
    /// It is open and touches this many mines.
    Number(u8),
    /// It is a mine that went off.
    Mine,
}

impl View {
    /// A board with `mine_count` mines in all, on which `clue` gives each cell.
    pub fn new(size: Size, mine_count: u32, clue: impl FnMut(Pos) -> Clue) -> Self {
        let clues = Grid::from_fn(size, clue);
        Self { clues, mine_count }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.clues.size()
    }

    /// How many mines there are, those that went off included.
    pub fn mine_count(&self) -> u32 {
        self.mine_count
    }

    /// What is known of `pos`. Panics if it is off the board.
    pub fn clue(&self, pos: Pos) -> Clue {
        self.clues[pos]
    }

    /// Takes back what a move showed.
    pub(crate) fn cover(&mut self, pos: Pos) {
        self.clues[pos] = Clue::Covered;
    }
}
