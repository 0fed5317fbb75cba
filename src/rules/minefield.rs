//! Where the mines are.

use crate::grid::{Grid, Pos, Size};

/// A board's mines, and the number under every other cell.
///
/// Methods that take a position panic if it is off the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minefield {
    /// The count of neighbouring mines, plus `MINE` on a mine.
    cells: Grid<u8>,
    mine_count: u32,
}

const MINE: u8 = 0x10;

/// Why some mines do not make a minefield.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MinefieldError {
    /// A mine lies off the board.
    #[error("the mine at {0} is off the board")]
    OffBoard(Pos),
    /// Two mines share a cell.
    #[error("there are two mines at {0}")]
    Repeated(Pos),
    /// Every cell is a mine.
    #[error("a board needs at least one safe cell")]
    NoSafeCell,
}

impl Minefield {
    /// Lays these mines.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Pos>) -> Result<Self, MinefieldError> {
        let mut field = Self::empty(size);
        for mine in mines {
            if !size.contains(mine) {
                return Err(MinefieldError::OffBoard(mine));
            }
            if field.is_mine(mine) {
                return Err(MinefieldError::Repeated(mine));
            }
            field.add(mine);
        }
        if field.mine_count == size.cells() {
            return Err(MinefieldError::NoSafeCell);
        }
        Ok(field)
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self {
            cells: Grid::filled(size, 0),
            mine_count: 0,
        }
    }

    /// Puts a mine on a cell that has none.
    pub(crate) fn add(&mut self, mine: Pos) {
        debug_assert!(!self.is_mine(mine));
        self.cells[mine] += MINE;
        self.mine_count += 1;
        for neighbour in self.size().neighbours(mine) {
            self.cells[neighbour] += 1;
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// How many mines there are.
    pub fn mine_count(&self) -> u32 {
        self.mine_count
    }

    /// Whether `pos` is a mine.
    pub fn is_mine(&self, pos: Pos) -> bool {
        self.cells[pos] >= MINE
    }

    /// How many mines touch `pos`.
    pub fn number(&self, pos: Pos) -> u8 {
        self.cells[pos] % MINE
    }

    /// Every mine, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.size().positions().filter(|&pos| self.is_mine(pos))
    }

    /// The board's 3BV: the fewest digs that clear it without chords.
    pub fn bbbv(&self) -> u32 {
        super::Bbbv::measure(self, |_| false).total
    }

    pub(crate) fn is_zero(&self, pos: Pos) -> bool {
        self.cells[pos] == 0
    }
}
