//! Which cells a board has, and which of them are neighbours.

use std::sync::Arc;

use super::kind::{DIRECTIONS, GridKind, Offset};
use super::size::{Pos, Size};

/// A board's cells and their neighbours. It is cheap to clone.
///
/// A hole is a position within the size that is not a cell. It is nobody's neighbour, and it
/// blocks nothing. Being neighbours is always mutual.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape {
    size: Size,
    kind: GridKind,
    wraps: bool,
    cell_count: u32,
    /// Whether each position is a hole, row by row, if any is.
    holes: Option<Arc<[bool]>>,
}

/// Why a board cannot have some shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ShapeError {
    #[error("the outline has no cells: draw each cell as #, and each hole as a dot")]
    Empty,
    #[error(
        "the outline is {width}x{height}: draw at most {max} columns and {max} rows",
        max = Size::MAX_SIDE
    )]
    Oversized { width: usize, height: usize },
    #[error(
        "a {size} {} board is too small to wrap, as a number would count a cell twice: \
         make it at least {least}, or turn wrap off",
        kind.name()
    )]
    TooSmallToWrap {
        kind: GridKind,
        size: Size,
        least: Size,
    },
    #[error(
        "a hex board of {0} rows cannot wrap, as its top and bottom rows would not fit together: \
         give it an even number of rows, or turn wrap off"
    )]
    OddHexHeight(u16),
}

/// A whole rectangle of squares.
impl From<Size> for Shape {
    fn from(size: Size) -> Self {
        Self {
            size,
            kind: GridKind::Square,
            wraps: false,
            cell_count: size.cells(),
            holes: None,
        }
    }
}

impl Shape {
    /// A board of squares with these holes.
    pub(crate) fn with_holes(
        size: Size,
        is_hole: impl FnMut(Pos) -> bool,
    ) -> Result<Self, ShapeError> {
        let holes: Arc<[bool]> = size.positions().map(is_hole).collect();
        match holes.iter().filter(|&&is_hole| !is_hole).count() as u32 {
            0 => Err(ShapeError::Empty),
            cell_count => Ok(Self {
                cell_count,
                holes: (cell_count < size.cells()).then_some(holes),
                ..size.into()
            }),
        }
    }

    /// The same cells on another grid. If it `wraps`, its opposite edges meet.
    pub(crate) fn with_grid(self, kind: GridKind, wraps: bool) -> Result<Self, ShapeError> {
        let (size, is_hex) = (self.size, kind == GridKind::Hex);
        let side = 2 * kind.reach() + 1;
        let least = Size::of(side, side + u16::from(is_hex));
        if wraps && (size.width() < least.width() || size.height() < least.height()) {
            return Err(ShapeError::TooSmallToWrap { kind, size, least });
        }
        if wraps && is_hex && size.height() % 2 == 1 {
            return Err(ShapeError::OddHexHeight(size.height()));
        }
        Ok(Self {
            kind,
            wraps,
            ..self
        })
    }

    /// The rectangle that holds the cells and the holes.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn kind(&self) -> GridKind {
        self.kind
    }

    pub(crate) fn wraps(&self) -> bool {
        self.wraps
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.holes.is_some()
    }

    /// Whether it is a whole rectangle of squares with edges, as in classic Minesweeper.
    pub(crate) fn is_plain(&self) -> bool {
        self.kind == GridKind::Square && !self.wraps && !self.has_holes()
    }

    /// Whether a cell's neighbours are just the cells that it is seen to touch.
    pub(crate) fn neighbours_touch(&self) -> bool {
        self.kind.reach() == 1 && !self.wraps
    }

    pub(crate) fn cell_count(&self) -> u32 {
        self.cell_count
    }

    /// Whether `pos` is a cell: on the board, and not a hole.
    pub(crate) fn contains(&self, pos: Pos) -> bool {
        self.size.contains(pos) && !self.is_hole(pos)
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Pos> + Clone {
        self.size.positions().filter(|&pos| !self.is_hole(pos))
    }

    /// Every hole, row by row.
    pub(crate) fn holes(&self) -> impl Iterator<Item = Pos> {
        let holes = self
            .holes
            .as_deref()
            .unwrap_or_default()
            .iter()
            .zip(self.size.positions());
        holes.filter_map(|(is_hole, pos)| is_hole.then_some(pos))
    }

    /// The cell at these coordinates, which on a wrapped board may lie beyond an edge.
    #[inline]
    pub(crate) fn at(&self, x: i32, y: i32) -> Option<Pos> {
        let (x, y) = self.wrapped((x, y));
        self.size.at(x, y).filter(|&pos| !self.is_hole(pos))
    }

    /// The cells that a number at `pos` counts.
    pub(crate) fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        let (x, y) = (i32::from(pos.x), i32::from(pos.y));
        let offsets = self.kind.offsets(y).iter();
        offsets.filter_map(move |(dx, dy)| self.at(x + dx, y + dy))
    }

    /// Whether an edge or a hole leaves `pos` short of neighbours.
    pub(crate) fn is_edge(&self, pos: Pos) -> bool {
        if self.is_plain() {
            let (right, bottom) = (self.size.width() - 1, self.size.height() - 1);
            return pos.x == 0 || pos.y == 0 || pos.x == right || pos.y == bottom;
        }
        self.neighbours(pos).count() < self.kind.directions().len()
    }

    /// Each neighbour, paired with the one of the [`DIRECTIONS`] that it lies in.
    pub(crate) fn links(&self, pos: Pos) -> impl Iterator<Item = (usize, Pos)> {
        let steps = self.kind.steps((pos.x.into(), pos.y.into()));
        steps.filter_map(|(direction, (x, y))| Some((direction, self.at(x, y)?)))
    }

    /// The columns and rows to the neighbour in each direction, if every cell has the same.
    pub(crate) fn uniform_offsets(&self) -> Option<[Offset; DIRECTIONS]> {
        let offsets = self.kind.offsets(0).try_into().ok();
        offsets.filter(|_| !self.wraps)
    }

    /// For each pair of directions, an id for the cell that those two steps lead to. Two pairs have
    /// the same id exactly when they end at the same cell. The ids run from 0, row by row.
    pub(crate) fn two_steps(&self) -> [[u8; DIRECTIONS]; DIRECTIONS] {
        // Every route from the middle of a 9x9 stays inside it, wrapped or not.
        let mut ends = [[0; DIRECTIONS]; DIRECTIONS];
        let mut is_end = [false; 9 * 9];
        for (first, halfway) in self.kind.steps((4, 4)) {
            for (second, end) in self.kind.steps(halfway) {
                let (x, y) = self.wrapped(end);
                ends[first][second] = (9 * y + x) as usize;
                is_end[ends[first][second]] = true;
            }
        }
        let mut count = 0;
        let numbers = is_end.map(|is_end| {
            count += u8::from(is_end);
            count - u8::from(is_end)
        });
        ends.map(|ends| ends.map(|end| numbers[end]))
    }

    /// The fewest moves between touching cells that lead from one cell to another, over any holes
    /// and across any wrapped edge. Squares touch at their corners too.
    pub(crate) fn distance(&self, from: Pos, to: Pos) -> u16 {
        let (half_columns, rows) = self.separation(from, to);
        match self.kind {
            // Each change of row also moves half a column for free.
            GridKind::Hex => rows + half_columns.saturating_sub(rows) / 2,
            _ => rows.max(half_columns / 2),
        }
    }

    /// A sort key that grows with the straight-line distance, for finding the nearest of some
    /// cells.
    pub(crate) fn remoteness(&self, from: Pos, to: Pos) -> u32 {
        let (half_columns, rows) = self.separation(from, to);
        u32::from(half_columns).pow(2) + u32::from(2 * rows).pow(2)
    }

    /// The cell nearest to a position within the size.
    pub(crate) fn nearest(&self, pos: Pos) -> Pos {
        if self.contains(pos) {
            return pos;
        }
        let nearest = self.cells().min_by_key(|&cell| self.remoteness(pos, cell));
        nearest.expect("a shape has a cell")
    }

    /// The cell nearest to the middle.
    pub(crate) fn centre(&self) -> Pos {
        self.nearest(self.size.centre())
    }

    /// The half columns and the rows between two positions, by the shorter way round.
    fn separation(&self, from: Pos, to: Pos) -> (u16, u16) {
        let across = |pos: Pos| 2 * pos.x + u16::from(self.kind == GridKind::Hex) * (pos.y % 2);
        let shorter = |gap: u16, side: u16| match self.wraps {
            true => gap.min(side.abs_diff(gap)),
            false => gap,
        };
        (
            shorter(across(from).abs_diff(across(to)), 2 * self.size.width()),
            shorter(from.y.abs_diff(to.y), self.size.height()),
        )
    }

    fn is_hole(&self, pos: Pos) -> bool {
        let holes = self.holes.as_ref();
        holes.is_some_and(|holes| holes[self.size.index(pos)])
    }

    fn wrapped(&self, (x, y): Offset) -> Offset {
        if !self.wraps {
            return (x, y);
        }
        let (width, height) = (self.size.width().into(), self.size.height().into());
        (x.rem_euclid(width), y.rem_euclid(height))
    }
}
