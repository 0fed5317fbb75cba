//! What is known of each cell, laid out for speed.

use std::collections::VecDeque;
use std::iter::zip;
use std::ops::{Index, Range};

use super::around::{Around, set_bits};
use super::grade::Grade;
use crate::grid::{DIRECTIONS, Pos, Size};
use crate::rules::{Clue, View};

/// A position in the middle of being solved.
///
/// A number with unknown neighbours is *live*. Every live number waits in at least one queue. A
/// change next to it puts it in the queue for the easiest grade, and it moves up a grade each time
/// that it proves nothing, so no rule looks twice at the same thing.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    size: Size,
    stride: usize,
    /// From a cell to each of its neighbours.
    offsets: [isize; 8],
    squares: Vec<Square>,
    queues: [VecDeque<Cell>; Grade::ALL.len()],
    unknown_cells: u32,
    /// The mines among the unknown cells. In an impossible position it can be negative.
    mines_left: i64,
}

/// An index into a board and its margin.
pub(crate) type Cell = usize;

/// Cells of padding on every side, so that looking two cells away needs no test for the edge.
const MARGIN: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub(crate) state: State,
    pub(crate) unknown: Around,
    /// The number shown, if any, less the known mines around it.
    pub(crate) need: i8,
    /// A bit for each queue that it waits in.
    queued: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unknown,
    Number,
    /// Proven safe, but not open.
    Safe,
    Mine,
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
        Self::new(view.size(), view.mine_count(), |pos| view.clue(pos))
    }

    pub(crate) fn new(size: Size, mine_count: u32, clue: impl Fn(Pos) -> Clue) -> Self {
        // The margin to the right of one row is also the margin to the left of the next.
        let stride = usize::from(size.width()) + MARGIN;
        let len = (usize::from(size.height()) + 2 * MARGIN) * stride + MARGIN;
        let mut board = Self {
            size,
            stride,
            offsets: DIRECTIONS.map(|(dx, dy)| dy as isize * stride as isize + dx as isize),
            squares: vec![Square::new(State::Margin, 0); len],
            queues: Default::default(),
            unknown_cells: 0,
            mines_left: i64::from(mine_count),
        };
        for y in 0..size.height() {
            let row = board.cell(Pos::new(0, y));
            for (x, square) in (0..size.width()).zip(&mut board.squares[row..]) {
                *square = match clue(Pos::new(x, y)) {
                    Clue::Covered => Square::new(State::Unknown, 0),
                    // Anything above 8 is as impossible as 9.
                    Clue::Number(number) => Square::new(State::Number, number.min(9) as i8),
                    Clue::Mine => Square::new(State::Mine, 0),
                };
            }
        }
        board.survey();
        board
    }

    /// Works out what surrounds each cell, and queues the numbers that have something to say.
    fn survey(&mut self) {
        let cells = self.cells();
        let flags = |state| -> Vec<u8> {
            let squares = self.squares.iter();
            squares.map(|it| u8::from(it.state == state)).collect()
        };
        let (is_unknown, is_mine) = (flags(State::Unknown), flags(State::Mine));
        self.unknown_cells = is_unknown.iter().map(|&it| u32::from(it)).sum();
        self.mines_left -= i64::from(is_mine.iter().map(|&it| u32::from(it)).sum::<u32>());

        // A whole board of bytes for one direction at a time is work that the compiler vectorises.
        let (mut unknown, mut mines) = (vec![0_u8; cells.len()], vec![0_u8; cells.len()]);
        for direction in (0..8).rev() {
            let first = self.neighbour(cells.start, direction);
            for (bits, flag) in unknown.iter_mut().zip(&is_unknown[first..]) {
                *bits = *bits << 1 | flag;
            }
            for (count, flag) in mines.iter_mut().zip(&is_mine[first..]) {
                *count += flag;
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

    /// Becomes a copy of a board of the same size, without allocating.
    pub(crate) fn restore(&mut self, saved: &Self) {
        self.squares.copy_from_slice(&saved.squares);
        self.queues.clone_from(&saved.queues);
        self.unknown_cells = saved.unknown_cells;
        self.mines_left = saved.mines_left;
    }

    pub(crate) fn size(&self) -> Size {
        self.size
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

    /// One more than the largest [`Cell`].
    pub(crate) fn len(&self) -> usize {
        self.squares.len()
    }

    /// Every cell from the first to the last, with the margins between the rows.
    pub(crate) fn cells(&self) -> Range<Cell> {
        let first = self.cell(Pos::new(0, 0));
        first..self.len() - first
    }

    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        (usize::from(pos.y) + MARGIN) * self.stride + usize::from(pos.x) + MARGIN
    }

    pub(crate) fn pos(&self, cell: Cell) -> Pos {
        let index = (cell - self.cell(Pos::new(0, 0))) as u32;
        let stride = self.stride as u32;
        Pos::new((index % stride) as u16, (index / stride) as u16)
    }

    /// The cell up to two columns and rows away.
    pub(crate) fn shifted(&self, cell: Cell, (dx, dy): (i32, i32)) -> Cell {
        cell.wrapping_add_signed(dy as isize * self.stride as isize + dx as isize)
    }

    pub(crate) fn neighbour(&self, cell: Cell, direction: usize) -> Cell {
        cell.wrapping_add_signed(self.offsets[direction])
    }

    pub(crate) fn neighbours(&self, cell: Cell, which: Around) -> impl Iterator<Item = Cell> {
        let directions = which.directions();
        directions.map(move |direction| self.neighbour(cell, direction))
    }

    /// The neighbours that are in this state.
    pub(crate) fn around(&self, cell: Cell, state: State) -> Around {
        let row = |middle: Cell| &self.squares[middle - 1..][..3];
        let (above, level, below) = (row(cell - self.stride), row(cell), row(cell + self.stride));
        let neighbours = [
            above[0], above[1], above[2], level[0], level[2], below[0], below[1], below[2],
        ];
        let bits = neighbours.iter().rev();
        Around(bits.fold(0, |bits, square| {
            bits << 1 | u8::from(square.state == state)
        }))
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
            square.need -= mines;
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

    /// Makes a cell unknown, and adds `mines` (1 or -1) to it behind the numbers that touch it.
    pub(crate) fn tamper(&mut self, cell: Cell, mines: i8) {
        let was = self[cell].state;
        let known_mines = i8::from(was == State::Mine);
        self.unknown_cells += u32::from(was != State::Unknown);
        self.mines_left += i64::from(known_mines);
        self.squares[cell].state = State::Unknown;
        self.squares[cell].need = -self.around(cell, State::Mine).len();
        self.update_neighbours(cell, |square, towards_cell| {
            square.unknown.0 |= towards_cell;
            square.need += known_mines;
            if square.state == State::Number {
                square.need += mines;
            }
        });
    }

    /// Changes each neighbour, given the bit by which it knows `cell`, and queues the numbers.
    fn update_neighbours(&mut self, cell: Cell, update: impl Fn(&mut Square, u8)) {
        let mut stale = 0;
        for direction in 0..8 {
            let neighbour = self.neighbour(cell, direction);
            let square = &mut self.squares[neighbour];
            update(square, 0x80 >> direction);
            // Collected without branching, as no predictor can learn where the numbers are.
            let is_waiting = square.queued & queue_bit(Grade::Single) != 0;
            stale |= u8::from((square.state == State::Number) & !is_waiting) << direction;
        }
        for direction in Around(stale).directions() {
            self.enqueue(self.neighbour(cell, direction), Grade::Single);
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
        numbers.sort_by_cached_key(|&number| self.pos(number).distance_squared(pos));
        self.queues[Grade::Single as usize] = numbers.into();
    }

    /// Whether a cell is unknown and touches no number.
    pub(crate) fn is_interior(&self, cell: Cell) -> bool {
        self[cell].state == State::Unknown && self.around(cell, State::Number).is_empty()
    }

    /// Row by row.
    pub(crate) fn live_numbers(&self) -> impl Iterator<Item = Cell> {
        self.cells_where(Square::is_live)
    }

    /// The column and row, relative to `number`, of every other live number that could overlap it.
    pub(crate) fn live_within_two(&self, number: Cell) -> impl Iterator<Item = (i32, i32)> + use<> {
        let row = |dy: i32| {
            let squares = &self.squares[self.shifted(number, (-2, dy))..][..5];
            bits_where(squares, Square::is_live) << (8 * (dy + 2))
        };
        let itself = 1 << (8 * 2 + 2);
        let live = (-2..3).map(row).sum::<u64>() & !itself;
        set_bits(live).map(|bit| (bit as i32 % 8 - 2, bit as i32 / 8 - 2))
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
    let last_first = squares.iter().rev();
    last_first.fold(0, |bits, &square| bits << 1 | u64::from(wanted(square)))
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell]
    }
}
