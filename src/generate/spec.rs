//! What kind of board to deal.

use std::fmt;

use crate::grid::Size;

/// A board's size and mines, with room for at least one mine and one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardSpec {
    size: Size,
    mines: Mines,
}

/// How many mines a board gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mines {
    /// Exactly this many.
    Count(u32),
    /// Each cell is rolled on its own, with this chance in a million.
    PerMillion(u32),
}

/// Why some mines do not suit a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpecError {
    /// One cell cannot be both a mine and safe.
    #[error("a 1x1 board has no room for both a mine and a safe cell")]
    TooSmall,
    /// There are no mines, or there is no safe cell.
    #[error("a {0} board holds 1 to {most} mines", most = .0.cells() - 1)]
    Count(Size),
    /// The chance is not strictly between 0 and 1.
    #[error("the chance of a mine must be above 0 and below 1")]
    Chance,
}

pub(crate) const MILLION: u32 = 1_000_000;

impl BoardSpec {
    /// Checks that the mines suit the size.
    pub fn new(size: Size, mines: Mines) -> Result<Self, SpecError> {
        match mines {
            _ if size.cells() == 1 => Err(SpecError::TooSmall),
            Mines::Count(count) if !(1..size.cells()).contains(&count) => {
                Err(SpecError::Count(size))
            }
            Mines::PerMillion(chance) if !(1..MILLION).contains(&chance) => Err(SpecError::Chance),
            _ => Ok(Self { size, mines }),
        }
    }

    /// This panics on a mistake, so it is only for boards that are written in the source.
    pub(crate) const fn of(width: u16, height: u16, mines: u32) -> Self {
        let size = Size::of(width, height);
        assert!(mines >= 1 && mines < size.cells());
        let mines = Mines::Count(mines);
        Self { size, mines }
    }

    /// The board's size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The board's mines.
    pub fn mines(self) -> Mines {
        self.mines
    }
}

/// `30x16/99`, or `30x16/~25%` when each cell is rolled.
impl fmt::Display for BoardSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/", self.size)?;
        match self.mines {
            Mines::Count(count) => write!(f, "{count}"),
            Mines::PerMillion(chance) => write!(f, "~{}%", f64::from(chance) / 10_000.0),
        }
    }
}
