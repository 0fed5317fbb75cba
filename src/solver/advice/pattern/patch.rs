//! The numbers near one cell, in a form that makes it cheap to try out a step of logic.

use crate::grid::Pos;
use crate::rules::{Clue, View};
use crate::solver::engine::board::Board;
use crate::solver::engine::mesh::Cell;

/// A set of a patch's unknown cells, with a bit for each.
pub(super) type Cells = u128;

/// A patch grows outward from its first cell until it has no more bits.
pub(super) const FIRST_CELL: Cells = 1;

pub(super) struct Patch {
    /// The nearest to the first cell come first.
    pub(super) numbers: Vec<Number>,
    cells: Vec<Pos>,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) pos: Pos,
    /// So many mines are among its cells.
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

impl Patch {
    pub(super) fn around(view: &View, seen: &Board, first: Cell) -> Self {
        let mesh = &seen.mesh;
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
                let (pos, need) = (mesh.pos(number), seen[number].need);
                numbers.push(Number {
                    pos,
                    need: need.into(),
                    cells: bits.sum(),
                    is_reduced: view.clue(pos) != Clue::Number(need as u8),
                });
            }
        }
        let cells = cells.into_iter().map(|cell| mesh.pos(cell)).collect();
        Self { numbers, cells }
    }

    /// Adds all that single numbers make of what has been found.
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

    /// What follows if this number needs the most, or can hold only the least, that its
    /// neighbours can put in the cells that they share with it.
    pub(super) fn squeezed_by(self, sides: &[Number]) -> Option<Found> {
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
