//! Turns a difficulty into a game's setup.

use super::{Config, Difficulty};
use crate::play::{NamedBoard, Setup};

impl Config {
    pub(crate) fn setup(&self, difficulty: &Difficulty, no_guess: bool) -> Setup {
        let board = NamedBoard {
            name: difficulty.name.clone(),
            spec: difficulty.spec.into(),
            first_click: self.game.first_click,
        };
        if no_guess {
            Setup::NoGuess(board, difficulty.logic)
        } else {
            Setup::Classic(board)
        }
    }
}
