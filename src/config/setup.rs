//! Turns a difficulty into a game's setup.

use super::{Config, Difficulty};
use crate::play::{Mode, Setup};

impl Config {
    /// A game of `difficulty` under these rules, with a seed still to be chosen.
    pub(crate) fn setup(&self, difficulty: &Difficulty, no_guess: bool) -> Setup {
        Setup {
            mode: if no_guess {
                Mode::NoGuess(difficulty.logic)
            } else {
                Mode::Classic
            },
            name: difficulty.name.clone(),
            spec: difficulty.spec,
            first_click: self.game.first_click,
            rules: self.game.rules,
            seed: 0,
        }
    }
}
