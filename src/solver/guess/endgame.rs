//! Perfect play, where the layouts are few enough to list.
//!
//! A position is the set of layouts that still fit. Digging a cell loses those that have a mine
//! there, and parts the others by the number that it shows.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::zip;
use std::ops::Range;

use super::layouts::{LayoutList, MineBits};
use crate::random::{Random, Stream};
use crate::solver::engine::board::Board;
use crate::solver::engine::topology::Cell;
use crate::solver::{Budget, SolveError};

/// The cell to dig that wins the most layouts.
pub(super) fn best_dig(
    board: &Board,
    layouts: &LayoutList,
    budget: &mut Budget,
) -> Result<Cell, SolveError> {
    let mut search = EndgameSearch::new(board, layouts, budget);
    let all = 0..layouts.list.len();
    let (_, dig) = search.best(all, 0)?;
    // If every cell is dead, any dig that can be safe wins exactly one layout.
    let safest = || {
        let mines = |&bit: &usize| layouts.list.iter().filter(|&it| it >> bit & 1 == 1).count();
        (0..layouts.cells.len()).min_by_key(mines)
    };
    let dig = dig.or_else(safest).ok_or(SolveError::Contradiction)?;
    Ok(layouts.cells[dig])
}

/// What a cell would show: a bit for each number, or [`MINE`].
type Shown = u16;

const NUMBERS: usize = 9;
const MINE: Shown = 1 << 15;
const MOST_CELLS: usize = MineBits::BITS as usize;
const STEPS_PER_LAYOUT: u64 = 4;
const STEPS_PER_POSITION: u64 = 40;

struct EndgameSearch<'a> {
    cells: usize,
    /// A row for each layout, with what each cell would show.
    shown_table: Vec<Shown>,
    /// A random key for each layout. A position's hash is the exclusive or of its layouts' keys.
    keys: Vec<u64>,
    /// The layouts of the positions being searched. Each position is a range of this stack.
    positions: Vec<u16>,
    /// The digs still to try in those positions: how many layouts each survives, and its cell.
    digs: Vec<(usize, usize)>,
    known: HashMap<u64, Wins>,
    budget: &'a mut Budget,
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

impl<'a> EndgameSearch<'a> {
    fn new(board: &Board, LayoutList { cells, list }: &LayoutList, budget: &'a mut Budget) -> Self {
        let bit = |cell| Some(1 << cells.iter().position(|&it| it == cell)?);
        let neighbours = |&cell: &Cell| board.unknown_around(cell).filter_map(bit).sum();
        let neighbours: Vec<MineBits> = cells.iter().map(neighbours).collect();
        let mut shown_table = Vec::with_capacity(cells.len() * list.len());
        for layout in list {
            let shows = |(cell, around): (usize, &MineBits)| match layout >> cell & 1 {
                0 => 1 << (layout & around).count_ones(),
                _ => MINE,
            };
            shown_table.extend(neighbours.iter().enumerate().map(shows));
        }
        let mut random = Random::new(0, Stream::Games);
        Self {
            cells: cells.len(),
            shown_table,
            keys: list.iter().map(|_| random.seed()).collect(),
            positions: (0..=u16::MAX).take(list.len()).collect(),
            digs: Vec::new(),
            known: HashMap::new(),
            budget,
        }
    }

    /// How many layouts the best play wins. An answer of `to_beat` or less is only an upper bound.
    fn wins(&mut self, position: Range<usize>, to_beat: usize) -> Result<usize, SolveError> {
        if position.len() <= to_beat.max(1) {
            return Ok(position.len());
        }
        let layouts = self.positions[position.clone()].iter();
        let key = layouts.fold(0, |key, &it| key ^ self.keys[usize::from(it)]);
        match self.known.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Ok(wins),
            _ => {}
        }
        let (wins, _) = self.best(position, to_beat)?;
        let known = if wins > to_beat {
            Wins::Exactly(wins)
        } else {
            Wins::AtMost(wins)
        };
        self.known.insert(key, known);
        Ok(wins)
    }

    /// [`Self::wins`], and the cell to dig for them.
    fn best(
        &mut self,
        position: Range<usize>,
        to_beat: usize,
    ) -> Result<(usize, Option<usize>), SolveError> {
        let steps = STEPS_PER_POSITION + position.len() as u64 * STEPS_PER_LAYOUT;
        self.budget.spend(steps)?;
        let first = self.digs.len();
        self.list_digs(position.clone());
        let (mut most, mut best) = (to_beat.max(1), None);
        for index in first..self.digs.len() {
            let (survivors, cell) = self.digs[index];
            if survivors <= most {
                break;
            }
            let wins = self.dig(position.clone(), cell, most)?;
            if wins > most {
                (most, best) = (wins, Some(cell));
            }
            // A safe dig costs nothing, so no other can do better.
            if survivors == position.len() {
                break;
            }
        }
        self.digs.truncate(first);
        Ok((most, best))
    }

    /// Pushes the digs to try, safest first. A dead cell, which can show only one number, is left
    /// out.
    fn list_digs(&mut self, position: Range<usize>) {
        let (mut shown, mut mines) = ([0; MOST_CELLS], [0; MOST_CELLS]);
        for &layout in &self.positions[position.clone()] {
            let row = &self.shown_table[usize::from(layout) * self.cells..][..self.cells];
            for (shows, (shown, mines)) in zip(row, zip(&mut shown, &mut mines)) {
                *shown |= shows & !MINE;
                *mines += shows / MINE;
            }
        }
        let first = self.digs.len();
        let live = (0..self.cells).filter(|&cell| shown[cell] & shown[cell].wrapping_sub(1) != 0);
        let survivors = |cell: usize| position.len() - usize::from(mines[cell]);
        self.digs.extend(live.map(|cell| (survivors(cell), cell)));
        self.digs[first..].sort_unstable_by_key(|&(survivors, cell)| (Reverse(survivors), cell));
    }

    /// [`Self::wins`], if this cell is dug first.
    fn dig(
        &mut self,
        position: Range<usize>,
        cell: usize,
        to_beat: usize,
    ) -> Result<usize, SolveError> {
        self.budget.spend(position.len() as u64)?;
        let first = self.positions.len();
        let mut parts = self.part(position, cell);
        let mut at_most = self.positions.len() - first;
        // The small parts are quick to search, and what they lose narrows the search of the large.
        parts.sort_unstable_by_key(|part| (part.len(), part.start));
        for part in parts.into_iter().filter(|part| part.len() > 1) {
            let elsewhere = at_most - part.len();
            at_most = elsewhere + self.wins(part, to_beat.saturating_sub(elsewhere))?;
            if at_most <= to_beat {
                break;
            }
        }
        self.positions.truncate(first);
        Ok(at_most)
    }

    /// Splits a position by the number that `cell` shows, and pushes each part on to `positions`.
    fn part(&mut self, position: Range<usize>, cell: usize) -> [Range<usize>; NUMBERS] {
        let number = |layout: u16| {
            self.shown_table[usize::from(layout) * self.cells + cell].trailing_zeros() as usize
        };
        let mut sizes = [0; Shown::BITS as usize];
        for &layout in &self.positions[position.clone()] {
            sizes[number(layout)] += 1;
        }
        let mut end = self.positions.len();
        let mut parts: [Range<usize>; NUMBERS] = std::array::from_fn(|number| {
            let start = end;
            end += sizes[number];
            start..start
        });
        self.positions.resize(end, 0);
        for index in position {
            let layout = self.positions[index];
            if let Some(part) = parts.get_mut(number(layout)) {
                self.positions[part.end] = layout;
                part.end += 1;
            }
        }
        parts
    }
}
