//! 3BV, the community's measure of how much work a board is.

use super::minefield::Minefield;
use crate::grid::{Grid, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bbbv {
    /// Openings, plus numbers with no zero for a neighbour.
    pub(crate) total: u32,
    pub(crate) solved: u32,
    /// Connected regions of zeros.
    pub(crate) openings: u32,
    /// Connected groups of numbers with no zero for a neighbour.
    pub(crate) islands: u32,
}

impl Minefield {
    /// The board's 3BV: the fewest digs that clear it without chords.
    pub fn bbbv(&self) -> u32 {
        Bbbv::measure(self, |_| false).total
    }
}

impl Bbbv {
    pub(crate) fn measure(field: &Minefield, is_open: impl Fn(Pos) -> bool) -> Self {
        let shape = field.shape();
        let is_zero = |pos| field.is_zero(pos);
        let is_lone =
            |pos| !field.is_mine(pos) && !is_zero(pos) && !shape.neighbours(pos).any(is_zero);

        let mut bbbv = Self::default();
        let mut seen = Grid::filled(shape.size(), false);
        shape.holes().for_each(|hole| seen[hole] = true);
        shape.size().positions().for_each(|pos| {
            if seen[pos] {
                return;
            }
            if is_zero(pos) {
                let mut is_solved = true;
                shape.fill(pos, &mut seen, is_zero, |zero| is_solved &= is_open(zero));
                bbbv.openings += 1;
                bbbv.total += 1;
                bbbv.solved += u32::from(is_solved);
            } else if is_lone(pos) {
                bbbv.islands += 1;
                shape.fill(pos, &mut seen, is_lone, |number| {
                    bbbv.total += 1;
                    bbbv.solved += u32::from(is_open(number));
                });
            }
        });
        bbbv
    }
}
