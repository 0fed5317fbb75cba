//! What is known of each cell, laid out for speed.

use std::collections::VecDeque;
use std::iter::zip;
use std::ops::Index;

use super::around::{Around, set_bits, way_back};
use super::grade::Grade;
use super::mesh::{Cell, Mesh};
use crate::grid::{Pos, Shape};
use crate::rules::{Clue, View};

/// A position in the middle of being solved.
///
/// A number with unknown neighbours is *live*. Every live number waits in at least one queue. A
/// change next to it puts it in the queue for the easiest grade, and it moves up a grade each time
/// that it proves nothing, so no rule looks twice at the same thing.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) mesh: Mesh,
    squares: Vec<Square>,
    queues: [VecDeque<Cell>; Grade::ALL.len()],
    unknown_cells: u32,
    /// The mines among the unknown cells. In an impossible position it can be negative.
    mines_left: i64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub(crate) state: State,
    pub(crate) unknown: Around,
    /// The number shown, if any, less the known mines around it. In the margin it means nothing,
    /// and may wrap round.
    pub(crate) need: i8,
    /// A bit for each queue that it waits in.
    queued: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unknown,
    Number,
    /// Known to be safe, but showing no number.
    Safe,
    Mine,
    /// Outside the board, or a hole in it.
    Margin,
}

impl Square {
    fn new(state: State, need: i8) -> Self {
        Self {
            state,
            unknown: Around::default(),
            need,
            queued: 0,
        }
    }

    pub(crate) fn is_live(self) -> bool {
        (self.state == State::Number) & !self.unknown.is_empty()
    }
}

impl Board {
    pub(crate) fn of(view: &View) -> Self {
        Self::new(view.shape(), view.mine_count(), |pos| view.clue(pos))
    }

    pub(crate) fn new(shape: &Shape, mine_count: u32, clue: impl Fn(Pos) -> Clue) -> Self {
        let (mesh, size) = (Mesh::new(shape), shape.size());
        let mut board = Self {
            squares: vec![Square::new(State::Margin, 0); mesh.len()],
            mesh,
            queues: Default::default(),
            unknown_cells: 0,
            mines_left: i64::from(mine_count),
        };
        for y in 0..size.height() {
            let row = board.mesh.cell(Pos::new(0, y));
            for (x, square) in (0..size.width()).zip(&mut board.squares[row..]) {
                *square = match clue(Pos::new(x, y)) {
                    Clue::Covered => Square::new(State::Unknown, 0),
                    // Anything above 8 is as impossible as 9.
                    Clue::Number(number) => Square::new(State::Number, number.min(9) as i8),
                    Clue::Mine => Square::new(State::Mine, 0),
                    Clue::Hidden => Square::new(State::Safe, 0),
                    Clue::Hole => Square::new(State::Margin, 0),
                };
            }
        }
        board.survey();
        board
    }

    /// Works out what surrounds each cell, and queues the numbers that have something to say.
    fn survey(&mut self) {
        let cells = self.mesh.cells();
        let flags = |state| -> Vec<u8> {
            let squares = self.squares.iter();
            squares.map(|it| u8::from(it.state == state)).collect()
        };
        let (is_unknown, is_mine) = (flags(State::Unknown), flags(State::Mine));
        self.unknown_cells = is_unknown.iter().map(|&it| u32::from(it)).sum();
        self.mines_left -= i64::from(is_mine.iter().map(|&it| u32::from(it)).sum::<u32>());

        let (mut unknown, mut mines) = (vec![0_u8; cells.len()], vec![0_u8; cells.len()]);
        if self.mesh.is_uniform() {
            // A board of bytes for one direction at a time is work that the compiler vectorises.
            for first in self.mesh.all_neighbours(cells.start).rev() {
                for (bits, flag) in unknown.iter_mut().zip(&is_unknown[first..]) {
                    *bits = *bits << 1 | flag;
                }
                for (count, flag) in mines.iter_mut().zip(&is_mine[first..]) {
                    *count += flag;
                }
            }
        } else {
            for (index, cell) in cells.clone().enumerate() {
                unknown[index] = self.around(cell, State::Unknown).0;
                mines[index] = self.around(cell, State::Mine).len() as u8;
            }
        }
        for (square, (unknown, mines)) in self.squares[cells].iter_mut().zip(zip(unknown, mines)) {
            square.unknown = Around(unknown);
            square.need -= mines as i8;
        }
        let is_unfinished =
            |it: Square| it.is_live() | (it.state == State::Number) & (it.need != 0);
        let mut numbers = VecDeque::with_capacity(128);
        self.cells_where(is_unfinished)
            .for_each(|number| numbers.push_back(number));
        for &number in &numbers {
            self.squares[number].queued = queue_bit(Grade::Single);
        }
        self.queues[Grade::Single as usize] = numbers;
    }

    /// Becomes a copy of a board of the same shape, without allocating.
    pub(crate) fn restore(&mut self, saved: &Self) {
        self.squares.copy_from_slice(&saved.squares);
        self.queues.clone_from(&saved.queues);
        self.unknown_cells = saved.unknown_cells;
        self.mines_left = saved.mines_left;
    }

    pub(crate) fn unknown_cells(&self) -> u32 {
        self.unknown_cells
    }

    pub(crate) fn mines_left(&self) -> i64 {
        self.mines_left
    }

    pub(crate) fn has_only_mines_left(&self) -> bool {
        i64::from(self.unknown_cells) == self.mines_left
    }

    /// The unknown neighbours.
    pub(crate) fn unknown_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.mesh.neighbours(cell, self[cell].unknown)
    }

    pub(crate) fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.mesh.neighbours(cell, self.around(cell, State::Number))
    }

    /// The neighbours that are in this state.
    pub(crate) fn around(&self, cell: Cell, state: State) -> Around {
        self.mesh
            .select(&self.squares, cell, |square| square.state == state)
    }

    /// Records that an unknown cell is [`State::Safe`] or a [`State::Mine`].
    pub(crate) fn settle(&mut self, cell: Cell, state: State) {
        debug_assert_eq!(self[cell].state, State::Unknown);
        self.squares[cell].state = state;
        let mines = i8::from(state == State::Mine);
        self.unknown_cells -= 1;
        self.mines_left -= i64::from(mines);
        self.update_neighbours(cell, |square, towards_cell| {
            square.unknown.0 &= !towards_cell;
            square.need = square.need.wrapping_sub(mines);
        });
    }

    /// Shows the number in an unknown cell.
    pub(crate) fn open(&mut self, cell: Cell, number: i8) {
        self.settle(cell, State::Safe);
        self.squares[cell].state = State::Number;
        self.squares[cell].need += number;
        if !self[cell].unknown.is_empty() || self[cell].need != 0 {
            self.enqueue(cell, Grade::Single);
        }
    }

    /// Makes a cell unknown, and adds `mines` (1, 0 or -1) to it behind the numbers that touch it.
    pub(crate) fn unsettle(&mut self, cell: Cell, mines: i8) {
        let was = self[cell].state;
        let known_mines = i8::from(was == State::Mine);
        self.unknown_cells += u32::from(was != State::Unknown);
        self.mines_left += i64::from(known_mines);
        self.squares[cell].state = State::Unknown;
        self.squares[cell].need = -self.around(cell, State::Mine).len();
        self.update_neighbours(cell, |square, towards_cell| {
            square.unknown.0 |= towards_cell;
            square.need = square.need.wrapping_add(known_mines);
            if square.state == State::Number {
                square.need += mines;
            }
        });
    }

    /// Changes each neighbour, given the bit by which it knows `cell`, and queues the numbers.
    fn update_neighbours(&mut self, cell: Cell, update: impl Fn(&mut Square, u8)) {
        let (mesh, mut stale) = (&self.mesh, 0);
        mesh.update(&mut self.squares, cell, |direction, square| {
            update(square, way_back(direction));
            // The bits are collected without branching, as no predictor can learn where the numbers are.
            let is_waiting = square.queued & queue_bit(Grade::Single) != 0;
            stale |= u8::from((square.state == State::Number) & !is_waiting) << direction;
        });
        for direction in Around(stale).directions() {
            self.enqueue(self.mesh.neighbour(cell, direction), Grade::Single);
        }
    }

    pub(crate) fn enqueue(&mut self, number: Cell, grade: Grade) {
        let queued = &mut self.squares[number].queued;
        if *queued & queue_bit(grade) == 0 {
            *queued |= queue_bit(grade);
            self.queues[grade as usize].push_back(number);
        }
    }

    /// The number that has waited longest for this grade of logic. It may no longer be live.
    pub(crate) fn dequeue(&mut self, grade: Grade) -> Option<Cell> {
        loop {
            let number = self.queues[grade as usize].pop_front()?;
            if self.withdraw(number, grade) && self[number].state == State::Number {
                return Some(number);
            }
        }
    }

    pub(crate) fn is_waiting(&self, grade: Grade) -> bool {
        !self.queues[grade as usize].is_empty()
    }

    /// Takes a number out of a queue, and says whether it was there.
    pub(crate) fn withdraw(&mut self, number: Cell, grade: Grade) -> bool {
        let queued = &mut self.squares[number].queued;
        let was_waiting = *queued & queue_bit(grade) != 0;
        *queued &= !queue_bit(grade);
        was_waiting
    }

    /// Has the numbers nearest to `pos` looked at first.
    pub(crate) fn focus(&mut self, pos: Pos) {
        let mut numbers = Vec::from(std::mem::take(&mut self.queues[Grade::Single as usize]));
        numbers
            .sort_by_cached_key(|&number| self.mesh.shape().remoteness(self.mesh.pos(number), pos));
        self.queues[Grade::Single as usize] = numbers.into();
    }

    /// Whether a cell is unknown and touches no number.
    pub(crate) fn is_interior(&self, cell: Cell) -> bool {
        self[cell].state == State::Unknown && self.around(cell, State::Number).is_empty()
    }

    /// The numbers come row by row.
    pub(crate) fn live_numbers(&self) -> impl Iterator<Item = Cell> {
        self.cells_where(Square::is_live)
    }

    fn cells_where(&self, wanted: impl Fn(Square) -> bool + Copy) -> impl Iterator<Item = Cell> {
        let chunks = self.squares.chunks(64).enumerate();
        chunks.flat_map(move |(chunk, squares)| {
            set_bits(bits_where(squares, wanted)).map(move |bit| 64 * chunk + bit)
        })
    }
}

fn queue_bit(grade: Grade) -> u8 {
    1 << grade as u8
}

/// A bit for each of up to 64 squares.
fn bits_where(squares: &[Square], wanted: impl Fn(Square) -> bool) -> u64 {
    // The compiler vectorises the filling of bytes, and a product gathers eight of them as bits.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [[0; 8]; 8];
    for (flag, &square) in zip(flags.as_flattened_mut(), squares) {
        *flag = u8::from(wanted(square));
    }
    let gather = |flags| (u64::from_le_bytes(flags).wrapping_mul(GATHER) >> 56) as u8;
    u64::from_le_bytes(flags.map(gather))
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell]
    }
}
