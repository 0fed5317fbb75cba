//! Plays a known minefield by logic alone.

use crate::grid::{Pos, Size};
use crate::random::Random;
use crate::rules::{Clue, Minefield};
use crate::solver::engine::board::{Board, Cell, State};
use crate::solver::engine::logic::Logic;
use crate::solver::{Budget, Grade};

/// The hardest grade of logic that it takes to clear `field` from `start`, if `hardest` is enough.
pub(crate) fn clears(field: &Minefield, start: Pos, hardest: Grade) -> Option<Grade> {
    let mut playout = Playout::new(field.size(), field.mine_count());
    playout.lay(field.mines());
    if !playout.dig(start) {
        return None;
    }
    while playout.advance(hardest) {}
    playout.is_cleared().then_some(playout.hardest_used)
}

/// A game that the solver plays. The mines are read only to show the number in an opened cell.
pub(crate) struct Playout {
    board: Board,
    covered: Board,
    logic: Logic,
    mines: Vec<bool>,
    hardest_used: Grade,
    work: u64,
    /// Where the search for a wall of mines left off.
    wall_search: Cell,
}

/// A step that takes more than this is beyond any player, so it may as well not exist.
const STEP_BUDGET: Budget = Budget::steps(200_000);
/// The work of settling one cell, in the steps of a [`Budget`].
const CELL_WORK: u64 = 16;
/// The work of finding an obstacle and a way to move it.
const OBSTACLE_WORK: u64 = 200;
/// The work after which [`Playout::advance`] takes a break.
const STINT: u64 = 200_000;

impl Playout {
    pub(crate) fn new(size: Size, mine_count: u32) -> Self {
        let covered = Board::new(size, mine_count, |_| Clue::Covered);
        Self {
            board: covered.clone(),
            mines: vec![false; covered.len()],
            covered,
            logic: Logic::default(),
            hardest_used: Grade::Single,
            work: 0,
            wall_search: 0,
        }
    }

    /// Starts a new game on these mines, of which there must be as many as was promised.
    pub(crate) fn lay(&mut self, mines: impl IntoIterator<Item = Pos>) {
        self.mines.fill(false);
        for mine in mines {
            self.mines[self.board.cell(mine)] = true;
        }
        self.restart();
    }

    /// Covers every cell again.
    pub(crate) fn restart(&mut self) {
        self.board.restore(&self.covered);
        self.hardest_used = Grade::Single;
        self.work += u64::from(self.board.size().cells());
    }

    /// Opens an unknown cell, unless it is a mine.
    pub(crate) fn dig(&mut self, pos: Pos) -> bool {
        let is_safe = !self.is_mine(pos);
        if is_safe {
            self.open(self.board.cell(pos));
        }
        is_safe
    }

    /// Plays on for a short while. Returns false once the board is cleared or logic is stuck.
    pub(crate) fn advance(&mut self, hardest: Grade) -> bool {
        let break_at = self.work + STINT;
        while self.work < break_at {
            if self.is_cleared() {
                return false;
            }
            let mut budget = STEP_BUDGET;
            let step = self.logic.step(&mut self.board, hardest, &mut budget);
            self.work += STEP_BUDGET.left() - budget.left() + CELL_WORK;
            // Trying the count reads the whole board.
            if hardest == Grade::Count && !matches!(step, Ok(Some(rule)) if rule < hardest) {
                self.work += u64::from(self.size().cells());
            }
            match step {
                Ok(Some(rule)) => self.hardest_used = self.hardest_used.max(rule),
                // One tangle need not stop the rest of the frontier.
                Err(_) if self.board.is_waiting(Grade::Several) => continue,
                Ok(None) | Err(_) => return false,
            }
            for index in 0..self.logic.proven.len() {
                match self.logic.proven[index] {
                    (cell, State::Safe) => self.open(cell),
                    (cell, state) => self.board.settle(cell, state),
                }
            }
            self.work += self.logic.proven.len() as u64 * CELL_WORK;
        }
        true
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.board.has_only_mines_left()
    }

    pub(crate) fn is_mine(&self, pos: Pos) -> bool {
        self.mines[self.board.cell(pos)]
    }

    pub(crate) fn is_unknown(&self, pos: Pos) -> bool {
        self.board[self.board.cell(pos)].state == State::Unknown
    }

    pub(crate) fn unknown_cells(&self) -> u32 {
        self.board.unknown_cells()
    }

    /// The steps taken since this was made.
    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    /// Swaps a mine and a safe cell in the middle of the game, and covers both.
    ///
    /// What is known stays true, but it may no longer be provable.
    pub(crate) fn swap(&mut self, first: Pos, second: Pos) {
        debug_assert_ne!(self.is_mine(first), self.is_mine(second));
        for cell in [first, second].map(|pos| self.board.cell(pos)) {
            self.mines[cell] = !self.mines[cell];
            let added = if self.mines[cell] { 1 } else { -1 };
            self.board.tamper(cell, added);
        }
    }

    /// A cell that stands in logic's way: one that a number cannot decide or, if there is no such
    /// number, a mine in the wall around the unknown cells. Each place takes its turn.
    pub(crate) fn obstacle(&mut self, random: &mut Random) -> Option<Pos> {
        self.work += OBSTACLE_WORK;
        for grade in Grade::ALL {
            while let Some(number) = self.board.dequeue(grade) {
                let unknown = self.board[number].unknown;
                if !unknown.is_empty() {
                    self.board.enqueue(number, grade);
                    let choice = random.below(unknown.len() as u32) as usize;
                    let cell = self.board.neighbours(number, unknown).nth(choice)?;
                    return Some(self.board.pos(cell));
                }
            }
        }
        let board = &self.board;
        let is_wall =
            |&cell: &Cell| board[cell].state == State::Mine && !board[cell].unknown.is_empty();
        let mut cells = (self.wall_search + 1..board.len()).chain(0..=self.wall_search);
        self.wall_search = cells.find(|cell| {
            self.work += 1;
            is_wall(cell)
        })?;
        Some(board.pos(self.wall_search))
    }

    fn open(&mut self, cell: Cell) {
        debug_assert!(!self.mines[cell], "logic opened a mine");
        let neighbours = (0..8).map(|direction| self.board.neighbour(cell, direction));
        let number = neighbours.map(|cell| i8::from(self.mines[cell])).sum();
        self.board.open(cell, number);
    }
}
