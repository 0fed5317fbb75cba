//! The numbers near one cell, in a form that makes it cheap to try out a step of logic.

use crate::grid::Pos;
use crate::rules::{Clue, View};
use crate::solver::engine::board::Board;
use crate::solver::engine::topology::Cell;

/// A set of the unknown cells of a [`LocalNumbers`], with a bit for each.
pub(super) type Cells = u128;

/// The cell to be explained. Others are added outwards from it until the bits run out.
pub(super) const FIRST_CELL: Cells = 1;

/// The numbers around one cell, with their unknown cells as bits.
pub(super) struct LocalNumbers {
    /// The nearest to the first cell come first.
    pub(super) numbers: Vec<Number>,
    cells: Vec<Pos>,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) pos: Pos,
    /// How many mines are among its cells.
    pub(super) need: i32,
    pub(super) cells: Cells,
    /// It needs fewer mines than it shows.
    pub(super) is_reduced: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Found {
    safe: Cells,
    mines: Cells,
}

pub(super) fn count(cells: Cells) -> i32 {
    cells.count_ones() as i32
}

impl LocalNumbers {
    pub(super) fn around(view: &View, seen: &Board, first: Cell) -> Self {
        let topology = &seen.topology;
        let (mut cells, mut visited, mut numbers) = (vec![first], Vec::new(), Vec::new());
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for number in seen.numbers_around(cell) {
                let has_room = cells.len() + seen[number].unknown.len() as usize <= 128;
                if visited.contains(&number) || !has_room {
                    continue;
                }
                visited.push(number);
                let bits = seen.unknown_around(number).map(|cell| {
                    let index = cells.iter().position(|&known| known == cell);
                    FIRST_CELL
                        << index.unwrap_or_else(|| {
                            cells.push(cell);
                            cells.len() - 1
                        })
                });
                let (pos, need) = (topology.pos(number), seen[number].need);
                numbers.push(Number {
                    pos,
                    need: need.into(),
                    cells: bits.sum(),
                    is_reduced: view.clue(pos) != Clue::Number(need as u8),
                });
            }
        }
        let cells = cells.into_iter().map(|cell| topology.pos(cell)).collect();
        Self { numbers, cells }
    }

    /// Adds every cell that follows from `found` by looking at one number at a time.
    pub(super) fn follow(&self, mut found: Found) -> Found {
        loop {
            let before = found.cells();
            for number in &self.numbers {
                let Number { need, cells, .. } = number.less(found);
                if need == 0 {
                    found.safe |= cells;
                } else if need == count(cells) {
                    found.mines |= cells;
                }
            }
            if found.cells() == before {
                return found;
            }
        }
    }

    /// Takes what has been found off every number.
    pub(super) fn reduce(&mut self, found: Found) {
        self.numbers.retain_mut(|number| {
            *number = number.less(found);
            number.cells != 0
        });
    }

    pub(super) fn number_at(&self, pos: Pos) -> Option<Number> {
        self.numbers.iter().copied().find(|it| it.pos == pos)
    }

    pub(super) fn cell_at(&self, pos: Pos) -> Option<Cells> {
        Some(FIRST_CELL << self.cells.iter().position(|&it| it == pos)?)
    }
}

impl Number {
    fn less(self, found: Found) -> Self {
        let mines = count(self.cells & found.mines);
        Self {
            need: self.need - mines,
            cells: self.cells & !found.cells(),
            is_reduced: self.is_reduced || mines > 0,
            ..self
        }
    }

    /// The numbers in `sides` put an upper and a lower bound on the mines in the cells that they
    /// share with this one. If this number can only just be satisfied at one of those bounds, that
    /// settles all the cells that are not shared.
    pub(super) fn bounded_by(self, sides: &[Number]) -> Option<Found> {
        let theirs = sides.iter().fold(0, |cells, side| cells | side.cells);
        let (own, beyond) = (self.cells & !theirs, theirs & !self.cells);
        let most: i32 = sides.iter().map(|side| side.need).sum();
        let are_apart = count(theirs) == sides.iter().map(|side| count(side.cells)).sum::<i32>();
        let (safe, mines) = if self.need - most == count(own) {
            (beyond, own)
        } else if are_apart && most - count(beyond) == self.need {
            (own, beyond)
        } else {
            return None;
        };
        (safe | mines != 0).then_some(Found { safe, mines })
    }
}

impl Found {
    pub(super) fn cells(self) -> Cells {
        self.safe | self.mines
    }
}
