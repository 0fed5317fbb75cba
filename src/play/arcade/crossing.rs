//! Paths from the left edge of a board to the right. A path may step diagonally.

use crate::grid::{Grid, Pos, Size};

/// The passable cells that are joined to the left edge, nearest to it first.
pub(super) fn path(size: Size, is_passable: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let left_edge = (0..size.height()).map(|y| Pos::new(0, y));
    let mut cells: Vec<Pos> = left_edge.filter(|&pos| is_passable(pos)).collect();
    let mut seen = Grid::from_fn(size, |pos| pos.x == 0);
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        next += 1;
        for neighbour in size.neighbours(cell) {
            if !seen[neighbour] && is_passable(neighbour) {
                seen[neighbour] = true;
                cells.push(neighbour);
            }
        }
    }
    cells
}

/// How many columns a path spans.
pub(super) fn reach(path: &[Pos]) -> u16 {
    path.iter().map(|pos| pos.x + 1).max().unwrap_or(0)
}
