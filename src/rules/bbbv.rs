//! 3BV, the community's measure of how much work a board is.

use super::Minefield;
use crate::grid::{Grid, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bbbv {
    /// Openings, plus numbers that touch no zero.
    pub(crate) total: u32,
    pub(crate) solved: u32,
    /// Connected regions of zeros.
    pub(crate) openings: u32,
    /// Connected groups of numbers that touch no zero.
    pub(crate) islands: u32,
}

impl Bbbv {
    pub(crate) fn measure(field: &Minefield, is_open: impl Fn(Pos) -> bool) -> Self {
        let size = field.size();
        let is_zero = |pos| field.is_zero(pos);
        let is_lone =
            |pos| !field.is_mine(pos) && !is_zero(pos) && !size.neighbours(pos).any(is_zero);

        let mut bbbv = Self::default();
        let mut seen = Grid::filled(size, false);
        for pos in size.positions() {
            if seen[pos] {
                continue;
            }
            if is_zero(pos) {
                let zeros = region(pos, &mut seen, is_zero);
                bbbv.openings += 1;
                bbbv.total += 1;
                bbbv.solved += u32::from(zeros.into_iter().all(&is_open));
            } else if is_lone(pos) {
                let numbers = region(pos, &mut seen, is_lone);
                bbbv.islands += 1;
                bbbv.total += numbers.len() as u32;
                bbbv.solved += numbers.into_iter().filter(|&pos| is_open(pos)).count() as u32;
            }
        }
        bbbv
    }
}

fn region(start: Pos, seen: &mut Grid<bool>, belongs: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut cells = vec![start];
    seen[start] = true;
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        next += 1;
        for neighbour in seen.size().neighbours(cell) {
            if !seen[neighbour] && belongs(neighbour) {
                seen[neighbour] = true;
                cells.push(neighbour);
            }
        }
    }
    cells
}
