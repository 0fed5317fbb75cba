//! Mines laid uniformly at random.

use super::spec::{BoardSpec, MILLION, Mines};
use crate::grid::Pos;
use crate::random::{Random, Stream};
use crate::rules::{FirstClick, Minefield};

/// Deals a board on which every layout that keeps the first dig's promise is equally likely.
///
/// Panics if `start` is off the board.
pub fn ordinary(spec: BoardSpec, first_click: FirstClick, start: Pos, seed: u64) -> Minefield {
    let size = spec.size();
    assert!(size.contains(start), "{start} is off a {size} board");
    let mut random = Random::new(seed, Stream::Board);

    let mut clear = match first_click {
        FirstClick::Opening => [start].into_iter().chain(size.neighbours(start)).collect(),
        FirstClick::Safe => vec![start],
        FirstClick::Unprotected => Vec::new(),
    };
    let count = match spec.mines() {
        Mines::Count(count) => count,
        Mines::PerMillion(chance) => {
            let rolls = clear.len() as u32..size.cells();
            let hits = rolls.filter(|_| random.chance(chance, MILLION)).count() as u32;
            hits.clamp(1, size.cells() - 1)
        }
    };
    // On a crowded board, neighbours leave the clear zone at random. The start never does.
    while clear.len() as u32 > size.cells() - count {
        clear.swap_remove(1 + random.below(clear.len() as u32 - 1) as usize);
    }

    let mut free: Vec<Pos> = size
        .positions()
        .filter(|pos| !clear.contains(pos))
        .collect();
    let mut field = Minefield::empty(size);
    for _ in 0..count {
        field.add(free.swap_remove(random.below(free.len() as u32) as usize));
    }
    field
}
