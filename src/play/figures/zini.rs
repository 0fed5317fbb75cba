//! ZiNi estimates the fewest clicks that clear a board with flags and chords, by playing greedily.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Grid, Pos};
use crate::rules::{Game, Minefield, Move, Outcome, Rules, Status, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zini {
    /// This player knows the board, and may dig a number in order to chord it.
    pub(crate) greedy: u32,
    /// This player digs every opening first, and then chords only numbers that are open.
    pub(crate) human: u32,
}

/// A larger board gets no ZiNi, since the result screen would have to wait for it.
pub(super) const MOST_CELLS: u32 = 256 * 256;

impl Zini {
    pub(super) fn of(field: &Minefield) -> Option<Self> {
        if field.size().cells() > MOST_CELLS {
            return None;
        }
        let units = units(field);
        Some(Self {
            greedy: ZiniPlayer::new(field, &units, false).clear(),
            human: ZiniPlayer::new(field, &units, true).clear(),
        })
    }
}

/// For each cell, the unit of 3BV that digging it would solve, identified by the unit's first cell.
/// A unit is an opening's zeros, or one number that touches no zero.
fn units(field: &Minefield) -> Grid<Option<Pos>> {
    let shape = field.shape();
    let is_zero = |pos| field.is_zero(pos);
    let mut units = Grid::filled(shape.size(), None);
    let mut seen = Grid::filled(shape.size(), false);
    for pos in shape.cells().filter(|&pos| !field.is_mine(pos)) {
        if is_zero(pos) && !seen[pos] {
            shape.fill(pos, &mut seen, is_zero, |zero| units[zero] = Some(pos));
        } else if !is_zero(pos) && !shape.neighbours(pos).any(is_zero) {
            units[pos] = Some(pos);
        }
    }
    units
}

struct ZiniPlayer<'a> {
    field: &'a Minefield,
    units: &'a Grid<Option<Pos>>,
    is_human: bool,
    game: Game,
    /// Cells by their `premium`, and among equals the first by columns. An entry may be out of
    /// date: a cell is queued again when its premium rises, and checked when it is taken off.
    queue: BinaryHeap<(usize, Reverse<Pos>)>,
    clicks: u32,
}

impl<'a> ZiniPlayer<'a> {
    fn new(field: &'a Minefield, units: &'a Grid<Option<Pos>>, is_human: bool) -> Self {
        Self {
            field,
            units,
            is_human,
            game: Game::new(field.clone(), Rules::default()),
            queue: BinaryHeap::new(),
            clicks: 0,
        }
    }

    /// Gives the count of clicks.
    fn clear(mut self) -> u32 {
        let (field, size) = (self.field, self.field.size());
        for pos in field.shape().cells() {
            if self.is_human && field.is_zero(pos) {
                self.dig(pos);
            }
            self.enqueue(pos);
        }
        let column = |x| (0..size.height()).map(move |y| Pos::new(x, y));
        let mut by_columns = (0..size.width()).flat_map(column);
        while self.game.status() == Status::Playing {
            if let Some(pos) = self.best_chord() {
                self.chord(pos);
            } else if let Some(pos) = by_columns.find(|&pos| self.unsolved_unit(pos).is_some()) {
                self.dig(pos);
            } else {
                break;
            }
        }
        self.clicks
    }

    fn best_chord(&mut self) -> Option<Pos> {
        while let Some((queued, Reverse(pos))) = self.queue.pop() {
            if self.premium(pos) == Some(queued) {
                return Some(pos);
            }
            self.enqueue(pos);
        }
        None
    }

    fn enqueue(&mut self, pos: Pos) {
        let premium = self.premium(pos);
        self.queue.extend(premium.map(|it| (it, Reverse(pos))));
    }

    /// How many clicks a chord at `pos` saves over digging, unless it would waste some.
    fn premium(&self, pos: Pos) -> Option<usize> {
        let (field, is_open) = (self.field, self.game.is_open(pos));
        let is_number = !field.is_mine(pos) && !field.is_hidden(pos) && !field.is_zero(pos);
        if !is_number || (self.is_human && !is_open) {
            return None;
        }
        let mut solved = Vec::from_iter(self.unsolved_unit(pos));
        let mut cost = 1 + usize::from(!is_open);
        for neighbour in field.shape().neighbours(pos) {
            cost += usize::from(self.needs_flag(neighbour));
            let unit = self.unsolved_unit(neighbour);
            solved.extend(unit.filter(|unit| !solved.contains(unit)));
        }
        solved.len().checked_sub(cost)
    }

    fn unsolved_unit(&self, pos: Pos) -> Option<Pos> {
        self.units[pos].filter(|_| !self.game.is_open(pos))
    }

    fn needs_flag(&self, pos: Pos) -> bool {
        self.field.is_mine(pos) && self.game.tile(pos) != Tile::Flag
    }

    fn dig(&mut self, pos: Pos) {
        if !self.game.is_open(pos) {
            self.click(Move::Dig(pos));
        }
    }

    fn chord(&mut self, pos: Pos) {
        let shape = self.field.shape();
        self.dig(pos);
        for mine in shape.neighbours(pos) {
            if self.needs_flag(mine) {
                self.click(Move::Mark(mine));
                shape.neighbours(mine).for_each(|pos| self.enqueue(pos));
            }
        }
        self.click(Move::Chord(pos));
    }

    fn click(&mut self, action: Move) {
        self.clicks += 1;
        if let Outcome::Opened { cells, .. } = self.game.apply(action) {
            cells.into_iter().for_each(|pos| self.enqueue(pos));
        }
    }
}
