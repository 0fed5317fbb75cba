//! A board's cells and holes, drawn as text.

use super::shape::{Shape, ShapeError};
use super::size::{Pos, Size};

impl Shape {
    /// Reads a drawing of a board of squares. A dot or a space is a hole, and any other mark a cell.
    ///
    /// Short rows end in holes. The white space around the whole drawing is not part of it.
    pub(crate) fn from_outline(text: &str) -> Result<Self, ShapeError> {
        let lines = text.trim_end().lines().map(str::trim_end);
        let lines = lines.skip_while(|line| line.is_empty());
        let first_mark = |line: &str| line.chars().position(|mark| !mark.is_whitespace());
        let indent = lines
            .clone()
            .filter_map(first_mark)
            .min()
            .ok_or(ShapeError::Empty)?;
        let is_cell = |mark: char| mark != '.' && !mark.is_whitespace();
        let rows: Vec<Vec<bool>> = lines
            .map(|line| line.chars().skip(indent).map(is_cell).collect())
            .collect();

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
