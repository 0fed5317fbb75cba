//! The cells that mines can be dealt to.

use super::spec::{BoardSpec, MILLION, Mines};
use crate::grid::Pos;
use crate::random::Random;
use crate::rules::FirstClick;

/// Every cell outside the first dig's clear zone, and how many of them are to be mines.
pub(super) struct Deck {
    cells: Vec<Pos>,
    clear: Vec<Pos>,
    mine_count: u32,
}

impl Deck {
    /// Panics if `start` is off the board.
    pub(super) fn new(
        spec: BoardSpec,
        first_click: FirstClick,
        start: Pos,
        random: &mut Random,
    ) -> Self {
        let size = spec.size();
        assert!(size.contains(start), "{start} is off a {size} board");
        let mut clear = match first_click {
            FirstClick::Opening => [start].into_iter().chain(size.neighbours(start)).collect(),
            FirstClick::Safe => vec![start],
            FirstClick::Unprotected => Vec::new(),
        };
        let mine_count = match spec.mines() {
            Mines::Count(count) => count,
            Mines::PerMillion(chance) => {
                let rolls = clear.len() as u32..size.cells();
                let hits = rolls.filter(|_| random.chance(chance, MILLION)).count() as u32;
                hits.clamp(1, size.cells() - 1)
            }
        };
        // On a crowded board, neighbours leave the clear zone at random. The start never does.
        while clear.len() as u32 > size.cells() - mine_count {
            clear.swap_remove(1 + random.below(clear.len() as u32 - 1) as usize);
        }

        let mut cells = Vec::with_capacity(size.cells() as usize);
        size.positions().for_each(|pos| {
            if pos.distance(start) > 1 || !clear.contains(&pos) {
                cells.push(pos);
            }
        });
        Self {
            cells,
            clear,
            mine_count,
        }
    }

    pub(super) fn mine_count(&self) -> u32 {
        self.mine_count
    }

    pub(super) fn is_kept_clear(&self, pos: Pos) -> bool {
        self.clear.contains(&pos)
    }

    /// Picks the mines uniformly, whatever was dealt before.
    pub(super) fn deal(&mut self, random: &mut Random) -> impl Iterator<Item = Pos> {
        let undealt = self.cells.len() - self.mine_count as usize;
        (undealt..self.cells.len()).rev().map(|last| {
            self.cells
                .swap(random.below(last as u32 + 1) as usize, last);
            self.cells[last]
        })
    }
}
