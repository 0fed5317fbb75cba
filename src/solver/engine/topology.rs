//! A shape's cells as indices, and the quick way from each to its neighbours.
//!
//! This is all that the solver knows of a board's shape.

use std::ops::Range;
use std::sync::Arc;

use super::neighbour_set::NeighbourSet;
use super::overlap::Overlaps;
use crate::grid::{DIRECTIONS, Pos, Shape};

/// An index into a board and its margin.
pub(crate) type Cell = usize;

/// From a cell to its neighbour in each direction.
type Offsets = [i32; DIRECTIONS];

/// Cells of padding on every side, so that a step to a neighbour needs no test for the edge.
const MARGIN: usize = 2;
/// The cell of the margin that stands in for a missing neighbour in a table.
const NOWHERE: Cell = 0;

#[derive(Clone, Debug)]
pub(crate) struct Topology {
    shape: Shape,
    /// This copies `shape.is_plain()`, which is too slow to call in the innermost loops.
    is_plain: bool,
    stride: usize,
    /// The offsets of every cell, unless there is a table.
    uniform: Offsets,
    /// The offsets of each cell, or nothing if they are all alike.
    table: Arc<[Offsets]>,
    pub(crate) overlaps: Overlaps,
}

impl Topology {
    pub(crate) fn new(shape: &Shape) -> Self {
        let mut topology = Self {
            shape: shape.clone(),
            is_plain: shape.is_plain(),
            // The margin to the right of one row is also the margin to the left of the next.
            stride: usize::from(shape.size().width()) + MARGIN,
            uniform: Offsets::default(),
            table: Arc::default(),
            overlaps: Overlaps::of(shape),
        };
        match shape.uniform_offsets() {
            Some(offsets) => {
                topology.uniform = offsets.map(|(dx, dy)| dy * topology.stride as i32 + dx)
            }
            None => topology.table = topology.tabulate(),
        }
        topology
    }

    fn tabulate(&self) -> Arc<[Offsets]> {
        let offset = |from: Cell, to: Cell| to as i32 - from as i32;
        let unlinked = (0..self.len()).map(|cell| [offset(cell, NOWHERE); DIRECTIONS]);
        let mut table: Arc<[Offsets]> = unlinked.collect();
        let rows = Arc::make_mut(&mut table);
        for pos in self.shape.cells() {
            let cell = self.cell(pos);
            for (direction, neighbour) in self.shape.links(pos) {
                rows[cell][direction] = offset(cell, self.cell(neighbour));
            }
        }
        table
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Whether the neighbours of a run of cells, in any one direction, are a run of cells too.
    pub(crate) fn is_uniform(&self) -> bool {
        self.table.is_empty()
    }

    /// The difference between a cell's index and that of the cell above it.
    pub(crate) fn stride(&self) -> usize {
        self.stride
    }

    /// One more than the largest [`Cell`].
    pub(crate) fn len(&self) -> usize {
        (usize::from(self.shape.size().height()) + 2 * MARGIN) * self.stride + MARGIN
    }

    /// Every cell from the first to the last, with the margins between the rows.
    pub(crate) fn cells(&self) -> Range<Cell> {
        let first = self.cell(Pos::new(0, 0));
        first..self.len() - first
    }

    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        (usize::from(pos.y) + MARGIN) * self.stride + usize::from(pos.x) + MARGIN
    }

    pub(crate) fn pos(&self, cell: Cell) -> Pos {
        let index = (cell - self.cell(Pos::new(0, 0))) as u32;
        let stride = self.stride as u32;
        Pos::new((index % stride) as u16, (index / stride) as u16)
    }

    pub(crate) fn neighbour(&self, cell: Cell, direction: usize) -> Cell {
        cell.wrapping_add_signed(self.offsets(cell)[direction] as isize)
    }

    /// The neighbour in every direction. Where there is none, it is a hole or in the margin.
    pub(crate) fn all_neighbours(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Cell> {
        let offsets = self.offsets(cell).iter();
        offsets.map(move |&offset| cell.wrapping_add_signed(offset as isize))
    }

    pub(crate) fn neighbours(&self, cell: Cell, which: NeighbourSet) -> impl Iterator<Item = Cell> {
        let offsets = self.offsets(cell);
        let directions = which.directions();
        directions.map(move |direction| cell.wrapping_add_signed(offsets[direction] as isize))
    }

    /// A bit for each neighbour whose value passes a test.
    #[inline]
    pub(crate) fn select<T: Copy>(
        &self,
        values: &[T],
        cell: Cell,
        test: impl Fn(T) -> bool,
    ) -> NeighbourSet {
        let add_bit = |bits: u8, value| bits << 1 | u8::from(test(value));
        if self.is_plain {
            // Three slices of rows are quicker to read than eight separate cells.
            let row = |middle: Cell| &values[middle - 1..][..3];
            let (above, level, below) =
                (row(cell - self.stride), row(cell), row(cell + self.stride));
            let neighbours = [
                above[0], above[1], above[2], level[0], level[2], below[0], below[1], below[2],
            ];
            return NeighbourSet(neighbours.into_iter().rev().fold(0, add_bit));
        }
        let neighbours = self.all_neighbours(cell).map(|neighbour| values[neighbour]);
        NeighbourSet(neighbours.rev().fold(0, add_bit))
    }

    /// Visits the value of the neighbour in each direction.
    #[inline]
    pub(crate) fn update<T>(
        &self,
        values: &mut [T],
        cell: Cell,
        mut visit: impl FnMut(usize, &mut T),
    ) {
        if !self.is_plain {
            for (direction, neighbour) in self.all_neighbours(cell).enumerate() {
                visit(direction, &mut values[neighbour]);
            }
            return;
        }
        let above = &mut values[cell - self.stride - 1..][..3];
        (0..3)
            .zip(above)
            .for_each(|(direction, value)| visit(direction, value));
        let level = &mut values[cell - 1..][..3];
        visit(3, &mut level[0]);
        visit(4, &mut level[2]);
        let below = &mut values[cell + self.stride - 1..][..3];
        (5..8)
            .zip(below)
            .for_each(|(direction, value)| visit(direction, value));
    }

    fn offsets(&self, cell: Cell) -> &Offsets {
        if self.is_uniform() {
            &self.uniform
        } else {
            &self.table[cell]
        }
    }
}
