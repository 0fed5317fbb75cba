//! A player that uses all the logic there is, and looks one move ahead when it must guess.

use super::playout::Playout;
use crate::grid::Pos;
use crate::rules::Minefield;
use crate::solver::engine::board::{Board, State};
use crate::solver::engine::mesh::Cell;
use crate::solver::engine::{census::Census, logic::Logic, weight::Weight};
use crate::solver::{Budget, Grade, SolveError};

/// Plays a game from a first dig at `start`, seeing only what a player would.
pub(crate) fn bot_wins(field: &Minefield, start: Pos) -> bool {
    let mut playout = Playout::on(field);
    let mut guesser = Guesser {
        imagined: playout.board().clone(),
        logic: Logic::default(),
        budget: GUESS_BUDGET,
    };
    let mut next = start;
    while playout.dig(next) {
        while playout.advance(Grade::Count) {}
        if playout.is_cleared() {
            return true;
        }
        next = playout.board().mesh.pos(guesser.choose(playout.board()));
    }
    false
}

const GUESS_BUDGET: Budget = Budget::steps(5_000_000);
const CANDIDATES: usize = 10;
const INTERIOR_CANDIDATES: usize = 3;
/// The outlook when a guess proves several cells safe. It beats the 1 of a single safe cell,
/// because logic is then likely to run on.
const BEST_OUTLOOK: f64 = 1.05;

/// It is shown the board, and never the mines.
struct Guesser {
    imagined: Board,
    logic: Logic,
    budget: Budget,
}

#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    /// The chance that it is safe.
    safety: f64,
}

impl Guesser {
    /// The cell with the best chance of surviving both this move and the next.
    fn choose(&mut self, board: &Board) -> Cell {
        self.budget = GUESS_BUDGET;
        let Ok(layouts) = self.logic.census.take(board, &mut self.budget) else {
            let unknown = board
                .mesh
                .cells()
                .filter(|&it| board[it].state == State::Unknown);
            let remotest = unknown.min_by_key(|&it| board.around(it, State::Number).len());
            return remotest.expect("a board that is not cleared has an unknown cell");
        };
        let candidates = candidates(board, &self.logic.census);
        let (mut best, mut best_score) = (candidates[0].cell, 0.0);
        for candidate in candidates {
            match self.score(board, layouts, candidate, best_score) {
                // The margin keeps rounding from choosing between equals.
                Ok(score) if score > best_score + 1e-9 => {
                    (best, best_score) = (candidate.cell, score)
                }
                Ok(_) => {}
                Err(_) => break,
            }
        }
        best
    }

    /// Weighs the outlook after each number that a cell might show, until it cannot top `to_beat`.
    fn score(
        &mut self,
        board: &Board,
        layouts: Weight,
        Candidate { cell, safety }: Candidate,
        to_beat: f64,
    ) -> Result<f64, SolveError> {
        let known_mines = board.around(cell, State::Mine).len();
        let (mut score, mut untried) = (0.0, safety);
        for number in known_mines..=known_mines + board[cell].unknown.len() {
            if score + untried * BEST_OUTLOOK <= to_beat {
                break;
            }
            self.budget.spend(board.mesh.len() as u64)?;
            self.imagined.restore(board);
            self.imagined.open(cell, number);
            match self.outlook() {
                Ok((fitting, outlook)) => {
                    let chance = fitting.share_of(layouts);
                    score += chance * outlook;
                    untried -= chance;
                }
                Err(SolveError::Contradiction | SolveError::MineCount) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(score)
    }

    /// The layouts that fit the imagined board, and how safe the next move on it would be.
    fn outlook(&mut self) -> Result<(Weight, f64), SolveError> {
        let (board, budget) = (&mut self.imagined, &mut self.budget);
        let mut safe_cells = 0;
        while self.logic.step(board, Grade::Single, budget)?.is_some() {
            for &(cell, state) in &self.logic.proven {
                board.settle(cell, state);
                safe_cells += u32::from(state == State::Safe);
            }
        }
        let census = &mut self.logic.census;
        let layouts = census.take(board, budget)?;
        let frontier = census.frontier_odds(board).map(|(_, odds)| odds);
        let mut least_risk = 1.0_f64;
        for odds in frontier.chain(census.interior_odds()) {
            safe_cells += u32::from(odds.state() == State::Safe);
            least_risk = least_risk.min(odds.chance());
        }
        let outlook = match safe_cells {
            0 if !board.has_only_mines_left() => 1.0 - least_risk,
            1 => 1.0,
            _ => BEST_OUTLOOK,
        };
        Ok((layouts, outlook))
    }
}

/// The cells worth a closer look, safest first.
fn candidates(board: &Board, census: &Census) -> Vec<Candidate> {
    let mut cells: Vec<_> = census.frontier_odds(board).collect();
    if let Some(odds) = census.interior_odds() {
        let cells_and_margin = 0..board.mesh.len();
        let flags: Vec<bool> = cells_and_margin.map(|it| board.is_interior(it)).collect();
        let is_interior = |&cell: &Cell| flags[cell];
        let mut interior: Vec<Cell> = board.mesh.cells().filter(is_interior).collect();
        // The fewer fresh cells a number brings in, the likelier it is to prove something.
        interior.sort_by_cached_key(|&cell| {
            let unknown = board.unknown_around(cell);
            unknown.filter(is_interior).count()
        });
        interior.truncate(INTERIOR_CANDIDATES);
        cells.extend(interior.into_iter().map(|cell| (cell, odds)));
    }
    let mut candidates: Vec<Candidate> = cells
        .into_iter()
        .map(|(cell, odds)| Candidate {
            cell,
            safety: 1.0 - odds.chance(),
        })
        .collect();
    candidates.sort_by(|first, second| second.safety.total_cmp(&first.safety));
    candidates.truncate(CANDIDATES);
    candidates
}
