//! Where a simulated player heads for, going by what is on screen.

use crate::grid::Pos;
use crate::play::Run;
use crate::play::arcade::{Queen, Roost};
use crate::rules::{Clue, View};

/// The cells that answer a boss's trick, or none if there is nothing to answer.
pub(super) fn trick_aims(run: &Run, view: &View, mines: &[Pos]) -> Vec<Pos> {
    let (pieces, shape) = (&run.ground().boss, view.shape());
    let is_work = |pos: &Pos| {
        view.clue(*pos) == Clue::Covered && !mines.contains(pos) && run.ground().can_dig(*pos)
    };
    let around = |mine| shape.neighbours(mine).filter(is_work);
    let mut aims = Vec::from_iter(pieces.arms.iter().flat_map(|arm| around(arm.mine)));
    if let Some(roost) = pieces.roost {
        let is_beneath =
            |pos: &Pos| Roost::span(roost.next.unwrap_or(roost.column)).contains(&pos.x);
        aims.extend(mines.iter().copied().filter(is_beneath).flat_map(around));
        if aims.is_empty() {
            aims.extend(shape.cells().filter(is_beneath).filter(is_work));
        }
    }
    if let Some(lane) = &pieces.lane {
        let known = lane.ahead().filter(|pos| mines.contains(pos));
        aims.extend(known.flat_map(around).chain(lane.ahead().filter(is_work)));
    }
    aims.extend(pieces.queen.iter().flat_map(|queen| gap(queen, view)));
    aims
}

/// The edge that the queen means to slip past, from a little ahead of her.
fn gap(queen: &Queen, view: &View) -> Vec<Pos> {
    let (shape, size) = (view.shape(), view.size());
    let rows: u32 = queen.route.iter().map(|pos| u32::from(pos.y)).sum();
    let goes_above = 2 * rows < queen.route.len() as u32 * u32::from(size.height() - 1);
    let edge = if goes_above { 0 } else { size.height() - 1 };
    let is_ahead = |pos: &Pos| pos.y == edge && pos.x > queen.at.x + 1;
    shape.cells().filter(is_ahead).collect()
}
