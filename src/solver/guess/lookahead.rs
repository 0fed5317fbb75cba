//! Counts the positions that a guess could lead to.

use super::candidates::Candidate;
use super::danger::{DangerEstimator, uncertainty};
use super::fifty_fifties::FiftyFifty;
use crate::solver::engine::board::{Board, State};
use crate::solver::engine::{
    big_count::BigCount, counter::LayoutCounter, logic::Logic, topology::Cell,
};
use crate::solver::{Budget, Grade, SolveError};

/// What a cell loses by being dead: it can show only one number, so it teaches nothing.
const DEAD: f64 = 0.023;
/// The last numbers that a cell could show are not tried once their chance is this small.
const NEGLIGIBLE: f64 = 0.002;

pub(super) struct Lookahead {
    trial: Board,
    logic: Logic,
    estimator: DangerEstimator,
    /// The cells that single numbers prove safe on the trial board.
    safe: Vec<Cell>,
    /// The layouts of the real position, and its [`uncertainty`].
    layouts: BigCount,
    uncertainty: f64,
    budget: Budget,
}

impl Lookahead {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            trial: board.clone(),
            logic: Logic::default(),
            estimator: DangerEstimator::default(),
            safe: Vec::new(),
            layouts: BigCount::ZERO,
            uncertainty: 0.0,
            budget: Budget::steps(0),
        }
    }

    /// Starts on a position that has this many `layouts`.
    pub(super) fn begin(
        &mut self,
        board: &Board,
        counter: &LayoutCounter,
        layouts: BigCount,
        budget: Budget,
    ) {
        self.uncertainty = uncertainty(board, counter);
        self.layouts = layouts;
        self.budget = budget;
    }

    pub(super) fn steps_left(&self) -> u64 {
        self.budget.left()
    }

    /// The chance that a 50/50 is sealed and lies one given way. The other way is just as likely.
    pub(super) fn chance_sealed(
        &mut self,
        board: &Board,
        fifty_fifty: &FiftyFifty,
    ) -> Result<f64, SolveError> {
        self.try_change(board, |trial| {
            for &(cell, swing) in &fifty_fifty.cells {
                trial.settle(cell, if swing > 0 { State::Mine } else { State::Safe });
            }
            for &observer in &fifty_fifty.observers {
                trial.settle(observer, State::Mine);
            }
        })
    }

    /// A cell's best case, less the danger after each number that it might show, weighted by that
    /// number's chance. It stops early, at `to_beat` or less, once it cannot top that.
    pub(super) fn score(
        &mut self,
        board: &Board,
        candidate: Candidate,
        to_beat: f64,
    ) -> Result<f64, SolveError> {
        let Candidate { cell, risk, .. } = candidate;
        let known_mines = board.around(cell, State::Mine).len();
        let (mut score, mut untried) = (candidate.best_case(), 1.0 - risk);
        for number in known_mines..=known_mines + board[cell].unknown.len() {
            if score <= to_beat || untried < NEGLIGIBLE {
                break;
            }
            let chance = self.try_change(board, |trial| trial.open(cell, number))?;
            if chance == 0.0 {
                continue;
            }
            let (trial, counter) = (&self.trial, &self.logic.counter);
            let settled = self.uncertainty - uncertainty(trial, counter);
            score -= chance
                * self
                    .estimator
                    .danger(trial, counter, &self.safe, risk, settled);
            if chance > 1.0 - risk - NEGLIGIBLE {
                score -= chance * DEAD;
            }
            untried -= chance;
        }
        Ok(score)
    }

    /// Makes a change to a copy of the board, and returns the share of all layouts that fit the
    /// copy.
    fn try_change(
        &mut self,
        board: &Board,
        change: impl FnOnce(&mut Board),
    ) -> Result<f64, SolveError> {
        self.budget.spend(board.topology.len() as u64)?;
        self.trial.restore(board);
        change(&mut self.trial);
        match self.count() {
            Ok(layouts) => Ok(layouts.share_of(self.layouts)),
            Err(SolveError::Contradiction | SolveError::MineCount) => Ok(0.0),
            Err(error) => Err(error),
        }
    }

    fn count(&mut self) -> Result<BigCount, SolveError> {
        let (board, budget) = (&mut self.trial, &mut self.budget);
        self.safe.clear();
        while self.logic.step(board, Grade::Single, budget)?.is_some() {
            for &(cell, state) in &self.logic.proven {
                board.settle(cell, state);
                self.safe.extend((state == State::Safe).then_some(cell));
            }
        }
        self.logic.counter.count(board, budget)
    }
}
