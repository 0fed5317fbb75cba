//! Paths over a board. A path may step to any neighbour, diagonals included.

use crate::grid::{Grid, Pos, Shape};

/// The passable cells that are joined to `sources`, nearest to those first.
pub(super) fn region(
    shape: &Shape,
    sources: impl IntoIterator<Item = Pos>,
    is_passable: impl Fn(Pos) -> bool,
) -> Vec<Pos> {
    let mut seen = Grid::filled(shape.size(), false);
    let mut is_new = |&pos: &Pos| is_passable(pos) && !std::mem::replace(&mut seen[pos], true);
    let mut cells = Vec::from_iter(sources.into_iter().filter(&mut is_new));
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        next += 1;
        cells.extend(shape.neighbours(cell).filter(&mut is_new));
    }
    cells
}

/// A shortest way to `end` through a region that [`region`] gave, from the source that it nears.
pub(super) fn way_to(shape: &Shape, region: &[Pos], end: Pos) -> Vec<Pos> {
    let order = |pos: Pos| region.iter().position(|&cell| cell == pos);
    let back = |&pos: &Pos| {
        let earliest = shape.neighbours(pos).filter_map(order).min()?;
        (Some(earliest) < order(pos)).then(|| region[earliest])
    };
    let mut way = Vec::from_iter(std::iter::successors(Some(end), back));
    way.reverse();
    way
}
