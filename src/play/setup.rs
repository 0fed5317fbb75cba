//! What is decided before a game starts.

use jiff::civil::Date;

use crate::generate::BoardSpec;
use crate::rules::{FirstClick, Rules};
use crate::solver::Grade;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) mode: Mode,
    /// The difficulty's or file's name. Only ever shown: it identifies nothing.
    pub(crate) name: String,
    /// An arcade run ignores this and picks a board for each stage.
    pub(crate) spec: BoardSpec,
    pub(crate) first_click: FirstClick,
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Classic,
    /// Logic no harder than this clears the board.
    NoGuess(Grade),
    Daily(Date),
    Arcade,
}

impl Setup {
    pub(crate) fn arcade(rules: Rules, seed: u64) -> Self {
        Self {
            mode: Mode::Arcade,
            name: "Arcade".into(),
            spec: BoardSpec::of(9, 7, 8),
            first_click: FirstClick::Opening,
            rules,
            seed,
        }
    }
}
