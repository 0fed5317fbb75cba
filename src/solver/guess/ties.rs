//! Finds the 50/50s that are sealed, or that a mine or two more would seal.

use crate::solver::engine::board::{Board, State};
use crate::solver::engine::census::Census;
use crate::solver::engine::mesh::Cell;

/// Cells that could lie either of two ways, which no open number can tell apart.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tie {
    /// Each cell, with 1 if it is a mine one way and -1 if it is a mine the other.
    pub(super) cells: Vec<(Cell, i8)>,
    /// The unknown cells that could tell. The tie is sealed if they are all mines.
    pub(super) witnesses: Vec<Cell>,
}

/// A tie with more witnesses is too seldom sealed to matter.
const MOST_WITNESSES: usize = 2;
const MOST_CELLS: usize = 12;

impl Tie {
    pub(super) fn holds(&self, cell: Cell) -> bool {
        swing_of(&self.cells, cell) != 0
    }
}

/// The pairs, boxes and chains on the frontier.
pub(super) fn ties(board: &Board, census: &Census) -> Vec<Tie> {
    let (mut ties, mut cells) = (Vec::new(), Vec::new());
    let mut grow_from = |seed: &[(Cell, i8)]| {
        if seed
            .iter()
            .all(|&(it, _)| board[it].state == State::Unknown)
        {
            cells.clear();
            cells.extend(seed);
            ties.extend(grow(board, &mut cells));
        }
    };
    let row = board.mesh.stride();
    for (cell, _) in census.frontier_odds(board) {
        grow_from(&[(cell, 1)]);
        grow_from(&[(cell, 1), (cell + 1, -1)]);
        grow_from(&[(cell, 1), (cell + row, -1)]);
        // A number that counts one cell of a box must count two, so one lies on this diagonal.
        for corner in [cell, cell - row - 1] {
            let below = corner + row;
            grow_from(&[(corner, 1), (corner + 1, -1), (below, -1), (below + 1, 1)]);
        }
    }
    ties.sort_unstable();
    ties.dedup();
    ties
}

/// Adds the cells that it takes to balance every number, where there is no choice of them.
fn grow(board: &Board, cells: &mut Vec<(Cell, i8)>) -> Option<Tie> {
    let mut next = 0;
    while let Some(&(cell, _)) = cells.get(next) {
        for number in board.numbers_around(cell) {
            let swing = swing_around(board, cells, number);
            if swing == 0 {
                continue;
            }
            let mut others = board
                .unknown_around(number)
                .filter(|&it| swing_of(cells, it) == 0);
            match (others.next(), others.next()) {
                (Some(only), None) if swing.abs() == 1 && cells.len() < MOST_CELLS => {
                    cells.push((only, -swing));
                }
                _ => return None,
            }
        }
        next += 1;
    }
    if cells.iter().map(|&(_, swing)| swing).sum::<i8>() != 0 {
        return None;
    }

    let mut witnesses = Vec::new();
    for other in cells.iter().flat_map(|&(it, _)| board.unknown_around(it)) {
        let is_new = swing_of(cells, other) == 0 && !witnesses.contains(&other);
        if is_new && swing_around(board, cells, other) != 0 {
            if witnesses.len() == MOST_WITNESSES {
                return None;
            }
            witnesses.push(other);
        }
    }
    // The same tie must look the same from whichever of its cells it was grown.
    witnesses.sort_unstable();
    cells.sort_unstable();
    let way = cells[0].1;
    let cells = cells.iter().map(|&(it, swing)| (it, swing * way)).collect();
    Some(Tie { cells, witnesses })
}

fn swing_of(cells: &[(Cell, i8)], cell: Cell) -> i8 {
    let found = cells.iter().find(|&&(it, _)| it == cell);
    found.map_or(0, |&(_, swing)| swing)
}

fn swing_around(board: &Board, cells: &[(Cell, i8)], cell: Cell) -> i8 {
    board
        .unknown_around(cell)
        .map(|it| swing_of(cells, it))
        .sum()
}
