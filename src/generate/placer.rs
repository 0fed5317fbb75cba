//! Picks the cells for a board's mines and hidden numbers.

use std::cmp::Reverse;

use super::recipe::Recipe;
use super::spec::{MILLION, Mines};
use crate::grid::Pos;
use crate::random::Random;
use crate::rules::FirstClick;

/// Every cell outside the first dig's clear zone, and how many of them are to be mines and
/// hidden numbers.
pub(super) struct MinePlacer {
    cells: Vec<Pos>,
    clear: Vec<Pos>,
    mine_count: u32,
    hidden_count: u32,
}

impl MinePlacer {
    /// Panics if `start` is not a cell.
    pub(super) fn new(
        recipe: &Recipe,
        first_click: FirstClick,
        start: Pos,
        random: &mut Random,
    ) -> Self {
        let (shape, cell_count) = (recipe.shape(), recipe.shape().cell_count());
        assert!(shape.contains(start), "{start} is off a {recipe} board");
        let mut clear = match first_click {
            FirstClick::Opening => [start].into_iter().chain(shape.neighbours(start)).collect(),
            FirstClick::Safe => vec![start],
            FirstClick::Unprotected => Vec::new(),
        };
        let mine_count = match recipe.mines() {
            Mines::Count(count) => count,
            Mines::PerMillion(chance) => {
                let rolls = clear.len() as u32..cell_count;
                let hits = rolls.filter(|_| random.chance(chance, MILLION)).count() as u32;
                hits.clamp(1, cell_count - 1)
            }
        };
        // On a crowded board, neighbours leave the clear zone at random. The start never does.
        while clear.len() as u32 > cell_count - mine_count {
            clear.swap_remove(1 + random.below(clear.len() as u32 - 1) as usize);
        }

        let size = shape.size();
        let mut cells = Vec::with_capacity(size.cells() as usize);
        for y in 0..size.height() {
            cells.extend((0..size.width()).map(|x| Pos::new(x, y)));
        }
        // These are few, and taking them out is quicker than testing every cell.
        clear.sort_by_key(|&pos| Reverse(size.index(pos)));
        for &pos in &clear {
            cells.remove(size.index(pos));
        }
        if shape.has_holes() {
            cells.retain(|&pos| shape.contains(pos));
        }
        let million = u64::from(MILLION);
        let share = u64::from(cell_count - mine_count) * u64::from(recipe.hidden_per_million());
        let hidden_count = ((share + million / 2) / million) as u32;
        Self {
            hidden_count: hidden_count.min(cells.len() as u32 - mine_count),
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

    /// Picks the mines and the hidden numbers uniformly, whatever was dealt before.
    ///
    /// Zeros are hidden like any other number, so that being hidden gives nothing away.
    pub(super) fn deal(&mut self, random: &mut Random) -> (&[Pos], &[Pos]) {
        let undealt = self.cells.len() - (self.mine_count + self.hidden_count) as usize;
        for last in (undealt..self.cells.len()).rev() {
            self.cells
                .swap(random.below(last as u32 + 1) as usize, last);
        }
        let (hidden, mines) = self.cells[undealt..].split_at(self.hidden_count as usize);
        (mines, hidden)
    }
}
