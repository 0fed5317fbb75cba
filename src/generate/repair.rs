//! Repairs a board on which logic is stuck, one swap of two cells at a time.

use super::placer::MinePlacer;
use crate::random::Random;
use crate::solver::{Content, Playout};

const TRIES: i32 = 64;
/// The search for a cell to swap with reaches one cell farther after each run of this many tries.
const TRIES_PER_RING: i32 = 16;
/// After this many tries it also accepts a cell that logic has settled, which may undo deductions.
const TRIES_AMONG_UNKNOWN: i32 = 24;
/// After this many it also moves a mine on to or off the edge. Allowing that sooner piles mines
/// there.
const TRIES_KEEPING_EDGE: i32 = 48;

/// Swaps a cell that blocks logic with one of another kind, if a few tries find one that suits.
///
/// The partner is normally a random close neighbour. Nothing aims at a solution: a swap that does
/// not help is just followed by another, which is what leaves the board looking random.
///
/// In `far_percent` of the calls, a mine is instead moved to any unknown cell. That thins out the
/// frontier and leaves the mines in clumps, which is the only way that a very dense board can be
/// solvable.
pub(super) fn swap_obstacle(
    playout: &mut Playout,
    placer: &MinePlacer,
    far_percent: u32,
    random: &mut Random,
) {
    let obstacle = playout.obstacle(random);
    let Some(obstacle) = obstacle.filter(|&pos| !placer.is_kept_clear(pos)) else {
        return;
    };
    let (shape, content) = (playout.shape(), playout.content(obstacle));
    let (size, is_on_edge) = (shape.size(), shape.is_edge(obstacle));
    let can_swap = |pos| playout.content(pos) != content && !placer.is_kept_clear(pos);

    let mut partner = None;
    if random.chance(far_percent, 100) {
        if content == Content::Number {
            return;
        }
        let mut anywhere = (0..TRIES).map(|_| size.pos(random.below(size.cells()) as usize));
        partner = anywhere.find(|&pos| playout.is_unknown(pos) && can_swap(pos));
    }
    let nearby = |tries: i32| {
        let reach = 1 + tries / TRIES_PER_RING;
        let x = i32::from(obstacle.x) + random.between(-reach, reach);
        let y = i32::from(obstacle.y) + random.between(-reach, reach);
        shape.at(x, y).filter(|&pos| {
            can_swap(pos)
                && (tries >= TRIES_AMONG_UNKNOWN || playout.is_unknown(pos))
                && (tries >= TRIES_KEEPING_EDGE || shape.is_edge(pos) == is_on_edge)
        })
    };
    if let Some(partner) = partner.or_else(|| (0..TRIES).find_map(nearby)) {
        playout.swap(obstacle, partner);
    }
}
