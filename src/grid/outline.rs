//! A board's cells and holes, drawn as text.

use super::shape::{Shape, ShapeError};
use super::size::{Pos, Size};

impl Shape {
    /// Reads a drawing of a board of squares. A dot is a hole, any other character is a cell, and
    /// short rows end in holes.
    pub(crate) fn from_outline(text: &str) -> Result<Self, ShapeError> {
        let cells = |line: &str| line.chars().map(|mark| mark != '.').collect();
        let rows: Vec<Vec<bool>> = text.lines().map(cells).collect();
        if !rows.iter().flatten().any(|&is_cell| is_cell) {
            return Err(ShapeError::Empty);
        }
        let (width, height) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
        if width.max(height) > usize::from(Size::MAX_SIDE) {
            return Err(ShapeError::Oversized { width, height });
        }
        Self::with_holes(Size::of(width as u16, height as u16), |pos| {
            rows[usize::from(pos.y)].get(usize::from(pos.x)) != Some(&true)
        })
    }

    /// The drawing that [`Shape::from_outline`] reads back, in `#` and dots, with a line end
    /// after each row.
    pub(crate) fn outline(&self) -> String {
        let mark = |pos| if self.contains(pos) { '#' } else { '.' };
        let row = |y| (0..self.size().width()).map(move |x| mark(Pos::new(x, y)));
        let rows = (0..self.size().height()).flat_map(|y| row(y).chain(['\n']));
        rows.collect()
    }
}
