//! A value for each cell.

use std::ops::{Index, IndexMut};

use super::shape::Shape;
use super::size::{Pos, Size};

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let cells = vec![value; size.cells() as usize];
        Self { size, cells }
    }

    pub(crate) fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells() as usize);
        cells.extend(size.positions().map(value));
        Self { size, cells }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }

    /// Visits the neighbours of `pos` in order, and perhaps `pos` itself.
    #[inline]
    pub(crate) fn for_each_around(
        &mut self,
        shape: &Shape,
        pos: Pos,
        mut visit: impl FnMut(Pos, &mut T),
    ) {
        if !shape.is_plain() {
            return shape
                .neighbours(pos)
                .for_each(|pos| visit(pos, &mut self[pos]));
        }
        // Slices of rows are quicker than a look-up for each cell.
        let (width, height) = (self.size.width(), self.size.height());
        let (left, right) = (pos.x.saturating_sub(1), (pos.x + 2).min(width));
        for y in pos.y.saturating_sub(1)..(pos.y + 2).min(height) {
            let row = &mut self.cells[usize::from(y) * usize::from(width)..];
            for (value, x) in row[left.into()..right.into()].iter_mut().zip(left..) {
                visit(Pos::new(x, y), value);
            }
        }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos)]
    }
}
