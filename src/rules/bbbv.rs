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
                let mut is_solved = true;
                fill(pos, &mut seen, is_zero, |zero| is_solved &= is_open(zero));
                bbbv.openings += 1;
                bbbv.total += 1;
                bbbv.solved += u32::from(is_solved);
            } else if is_lone(pos) {
                bbbv.islands += 1;
                fill(pos, &mut seen, is_lone, |number| {
                    bbbv.total += 1;
                    bbbv.solved += u32::from(is_open(number));
                });
            }
        }
        bbbv
    }
}

/// Visits each cell of the connected region that holds `start`. It takes a row's run at a time,
/// which on a huge board is several times quicker than asking each cell's neighbours.
fn fill(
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
