//! Regions of cells that are joined as neighbours.

use super::cells::Grid;
use super::shape::Shape;
use super::size::Pos;

impl Shape {
    /// Visits, and marks as `seen`, each cell of the region that holds `start`.
    pub(crate) fn fill(
        &self,
        start: Pos,
        seen: &mut Grid<bool>,
        belongs: impl Fn(Pos) -> bool,
        mut visit: impl FnMut(Pos),
    ) {
        if self.is_plain() {
            return fill_by_runs(start, seen, belongs, visit);
        }
        seen[start] = true;
        let mut cells = vec![start];
        while let Some(cell) = cells.pop() {
            visit(cell);
            for neighbour in self.neighbours(cell) {
                if !seen[neighbour] && belongs(neighbour) {
                    seen[neighbour] = true;
                    cells.push(neighbour);
                }
            }
        }
    }

    /// Whether a chain of neighbours joins every cell to every other.
    pub(crate) fn is_in_one_piece(&self) -> bool {
        if self.is_plain() {
            return true;
        }
        let (mut seen, mut reached) = (Grid::filled(self.size(), false), 0);
        self.fill(self.centre(), &mut seen, |_| true, |_| reached += 1);
        reached == self.cell_count()
    }
}

/// On a huge plain board, taking a row's run at a time is several times quicker than asking each
/// cell's neighbours.
fn fill_by_runs(
    start: Pos,
    seen: &mut Grid<bool>,
    belongs: impl Fn(Pos) -> bool,
    mut visit: impl FnMut(Pos),
) {
    let (width, height) = (seen.size().width(), seen.size().height());
    let mut seeds = vec![start];
    while let Some(seed @ Pos { x, y }) = seeds.pop() {
        if seen[seed] {
            continue;
        }
        let is_in_run = |&x: &u16| belongs(Pos::new(x, y));
        let left = (0..x).rev().take_while(is_in_run).last().unwrap_or(x);
        let right = (x + 1..width).take_while(is_in_run).last().unwrap_or(x);
        for x in left..=right {
            seen[Pos::new(x, y)] = true;
            visit(Pos::new(x, y));
        }
        for y in [y.wrapping_sub(1), y + 1]
            .into_iter()
            .filter(|&y| y < height)
        {
            let mut was_in_run = false;
            for x in left.saturating_sub(1)..(right + 2).min(width) {
                let pos = Pos::new(x, y);
                let is_in_run = !seen[pos] && belongs(pos);
                if is_in_run && !was_in_run {
                    seeds.push(pos);
                }
                was_in_run = is_in_run;
            }
        }
    }
}
