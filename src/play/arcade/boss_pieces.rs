//! What a boss's tricks put on the board. The player can see all of it.

use std::ops::RangeInclusive;

use crate::grid::Pos;
use crate::play::Ticks;

#[derive(Clone, Debug, Default)]
pub(crate) struct BossPieces {
    pub(crate) mounds: Option<Mounds>,
    pub(crate) roost: Option<Roost>,
    pub(crate) arms: Vec<Arm>,
    pub(crate) queen: Option<Queen>,
    pub(crate) lane: Option<Lane>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Timer {
    pub(crate) elapsed: Ticks,
    length: Ticks,
}

/// The Mole King is under the one that is safe.
#[derive(Clone, Debug)]
pub(crate) struct Mounds {
    /// They are in reading order, which gives nothing away.
    pub(crate) cells: Vec<Pos>,
    pub(crate) timer: Timer,
}

/// Where the Great Bat hangs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Roost {
    pub(crate) column: u16,
    pub(crate) came_from: u16,
    /// This shows shortly before it flits there.
    pub(crate) next: Option<u16>,
    pub(crate) timer: Timer,
    pub(super) was_hit: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Arm {
    /// Its way in from the edge, which ends beside the mine.
    pub(crate) cells: Vec<Pos>,
    pub(crate) mine: Pos,
    pub(crate) timer: Timer,
}

#[derive(Clone, Debug)]
pub(crate) struct Queen {
    pub(crate) at: Pos,
    pub(crate) came_from: Pos,
    /// The cells that she means to step on, the next one first. It is empty once she is shut in.
    pub(crate) route: Vec<Pos>,
    pub(crate) timer: Timer,
}

/// The Drill's way from the right edge to the cages on the left. It is two rows high.
#[derive(Clone, Debug)]
pub(crate) struct Lane {
    /// The upper row in each column.
    pub(crate) rows: Vec<u16>,
    /// The drill has bored this column and all to the right of it.
    pub(crate) drill: u16,
    pub(crate) armed: Vec<Pos>,
    pub(crate) timer: Timer,
}

impl BossPieces {
    /// Whether something stands on the cell, so that it cannot be dug.
    pub(crate) fn pins(&self, pos: Pos) -> bool {
        self.queen.as_ref().is_some_and(|queen| queen.at == pos)
            || self.arms.iter().any(|arm| arm.reached().contains(&pos))
    }
}

impl Timer {
    pub(super) fn new(length: Ticks) -> Self {
        Self {
            elapsed: 0,
            length: length.max(1),
        }
    }

    /// Returns whether the time is up.
    pub(super) fn advance(&mut self, ticks: Ticks) -> bool {
        self.elapsed = self.elapsed.saturating_add(ticks);
        self.left() == 0
    }

    pub(super) fn left(self) -> Ticks {
        self.length.saturating_sub(self.elapsed)
    }

    pub(super) fn leave_at_most(&mut self, ticks: Ticks) {
        self.length = self.length.min(self.elapsed.saturating_add(ticks));
    }

    /// This runs from 0 to 1.
    pub(crate) fn share(self) -> f32 {
        self.elapsed.min(self.length) as f32 / self.length as f32
    }
}

impl Roost {
    /// The columns beneath the wings of a bat that hangs over `column`.
    pub(crate) fn span(column: u16) -> RangeInclusive<u16> {
        column.saturating_sub(1)..=column + 1
    }
}

impl Arm {
    const TICKS_A_CELL: Ticks = 20;

    /// The cells that it has crept over so far.
    pub(crate) fn reached(&self) -> &[Pos] {
        let count = (self.timer.elapsed / Self::TICKS_A_CELL) as usize;
        &self.cells[..count.min(self.cells.len())]
    }
}

impl Lane {
    pub(crate) fn cells_in(&self, column: u16) -> [Pos; 2] {
        let row = self.rows[usize::from(column)];
        [Pos::new(column, row), Pos::new(column, row + 1)]
    }

    /// The cells that the drill has yet to reach.
    pub(crate) fn ahead(&self) -> impl Iterator<Item = Pos> {
        (0..self.drill).flat_map(|column| self.cells_in(column))
    }
}
