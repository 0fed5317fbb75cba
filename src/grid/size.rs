//! Positions and sizes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::kind::SQUARE;

/// A cell's place on a board, counted from 0 at the top left.
///
/// It displays as people type it: `column,row`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u16, u16)", into = "(u16, u16)")]
pub struct Pos {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Pos {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The number of king's moves between two cells.
    pub(crate) fn distance(self, other: Pos) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The square of the straight-line distance, for finding the nearest of several cells.
    pub(crate) fn distance_squared(self, other: Pos) -> u32 {
        u32::from(self.x.abs_diff(other.x)).pow(2) + u32::from(self.y.abs_diff(other.y)).pow(2)
    }
}

impl From<(u16, u16)> for Pos {
    fn from((x, y): (u16, u16)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (u16, u16) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", u32::from(self.x) + 1, u32::from(self.y) + 1)
    }
}

/// A board's width and height, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

/// A width or height that no board can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board cannot be {width}x{height}: each side runs from 1 to {max}", max = Size::MAX_SIDE)]
pub struct SizeError {
    width: u32,
    height: u32,
}

impl Size {
    /// The longest side that a board can have.
    pub const MAX_SIDE: u16 = 1000;

    /// Checks a width and a height.
    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        let sides = 1..=u32::from(Self::MAX_SIDE);
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self::of(width as u16, height as u16))
        } else {
            Err(SizeError { width, height })
        }
    }

    /// This panics on a side that no board can have.
    pub(crate) const fn of(width: u16, height: u16) -> Self {
        assert!(width >= 1 && width <= Self::MAX_SIDE);
        assert!(height >= 1 && height <= Self::MAX_SIDE);
        Self { width, height }
    }

    /// The number of columns.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    pub const fn cells(self) -> u32 {
        self.width as u32 * self.height as u32
    }

    /// The middle cell, or the one just right of and below the middle.
    pub const fn centre(self) -> Pos {
        Pos::new(self.width / 2, self.height / 2)
    }

    /// Whether `pos` is on the board.
    pub const fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// Every cell, row by row.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    /// The up to eight cells that touch `pos`, row by row.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        SQUARE
            .iter()
            .filter_map(move |(dx, dy)| self.at(i32::from(pos.x) + dx, i32::from(pos.y) + dy))
    }

    /// The cell at these coordinates, if they are on the board.
    pub(crate) fn at(self, x: i32, y: i32) -> Option<Pos> {
        let inside =
            (0..i32::from(self.width)).contains(&x) && (0..i32::from(self.height)).contains(&y);
        inside.then_some(Pos::new(x as u16, y as u16))
    }

    pub(crate) fn index(self, pos: Pos) -> usize {
        assert!(self.contains(pos), "{pos} is off a {self} board");
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    pub(crate) fn pos(self, index: usize) -> Pos {
        let width = usize::from(self.width);
        Pos::new((index % width) as u16, (index / width) as u16)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stop_at_the_edges() {
        let count = |size: Size, x, y| size.neighbours(Pos::new(x, y)).count();
        assert_eq!(count(Size::of(3, 3), 1, 1), 8);
        assert_eq!(count(Size::of(3, 3), 2, 1), 5);
        assert_eq!(count(Size::of(3, 3), 0, 0), 3);
        assert_eq!(count(Size::of(1, 1), 0, 0), 0);
    }

    #[test]
    fn sides_run_from_1_to_1000() {
        assert!(Size::new(1, 1000).is_ok());
        assert!(Size::new(0, 5).is_err());
        assert!(Size::new(5, 1001).is_err());
        assert!(Size::new(65_537, 1).is_err());
    }
}
