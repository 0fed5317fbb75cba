//! Turns a difficulty into a game's setup, and finds the rules that it is played under.

use super::settings::GameSettings;
use super::{Config, Difficulty};
use crate::play::{Mode, NamedBoard, Setup};

impl Config {
    pub(crate) fn setup(&self, difficulty: &Difficulty, mode: Mode) -> Setup {
        let board = NamedBoard {
            name: difficulty.name.clone(),
            recipe: difficulty.recipe.clone(),
            first_click: self.game_on(difficulty).first_click,
        };
        match mode {
            Mode::Classic => Setup::Classic(board),
            Mode::Fair => Setup::Fair(board),
            Mode::NoGuess => Setup::NoGuess(board, difficulty.logic),
        }
    }

    /// `[game]`, with the difficulty's own rules laid over it.
    pub(crate) fn game_on(&self, difficulty: &Difficulty) -> GameSettings {
        let (mut game, own) = (self.game, difficulty.overrides);
        game.first_click = own.first_click.unwrap_or(game.first_click);
        game.rules.question_marks = own.question_marks.unwrap_or(game.rules.question_marks);
        game.rules.limit_flags = own.limit_flags.unwrap_or(game.rules.limit_flags);
        game.rules.click_chords = own.click_chords.unwrap_or(game.rules.click_chords);
        game.in_force()
    }

    /// The rules for a new game with this setup. A save keeps only its difficulty's name, and the
    /// rules under that name may have changed since.
    pub(crate) fn game_for(&self, setup: &Setup) -> GameSettings {
        let named = setup.board().and_then(|it| self.difficulty(&it.name).ok());
        named.map_or(self.game.in_force(), |difficulty| self.game_on(difficulty))
    }
}
