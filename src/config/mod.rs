//! The player's settings: text in, values and problems out.
//!
//! Bytes are decoded (`encoding`), cut into tables and entries (`outline`), and laid over the
//! defaults (`load`). An edit changes only its own part of the text (`edit`).

mod buttons;
mod difficulty;
mod edit;
mod encoding;
mod load;
mod names;
mod outline;
mod problem;
mod rewrite;
mod settings;
mod setup;
mod show;
mod statement;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod value;

pub(crate) use difficulty::Difficulty;
pub(crate) use edit::{Edit, Value, edit};
pub(crate) use load::{Loaded, load};
pub(crate) use problem::Problem;
pub(crate) use show::{show, starter};
pub(crate) use value::parse_window_size;

use crate::gfx::{Rotation, Theme};
use crate::input::{Bindings, Key, OpenOn, PadButton};
use crate::play::Millis;
use crate::rules::{FirstClick, Rules};

/// The only source of defaults, and the description of each setting.
const DEFAULTS: &str = include_str!("../../config/default.toml");

/// Everything that the player can set.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Config {
    pub(crate) game: Game,
    /// The presets, then the player's own.
    pub(crate) difficulties: Vec<Difficulty>,
    pub(crate) keys: Bindings<Key>,
    pub(crate) pad: Bindings<PadButton>,
    pub(crate) controls: Controls,
    pub(crate) display: Display,
    pub(crate) sound: Sound,
    /// The built-in themes, then the player's own.
    pub(crate) themes: Vec<Theme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) first_click: FirstClick,
    pub(crate) rules: Rules,
    pub(crate) open_on: OpenOn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    pub(crate) wrap: bool,
    pub(crate) repeat_delay: Millis,
    /// The shortest, reached by acceleration.
    pub(crate) repeat_interval: Millis,
    /// In percent of a stick's travel.
    pub(crate) dead_zone: u8,
    pub(crate) swap_ab: bool,
    pub(crate) rumble: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Display {
    pub(crate) theme: String,
    /// `None` means fullscreen only where there is no desktop.
    pub(crate) fullscreen: Option<bool>,
    /// `None` leaves the window's size to the game.
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) rotate: Rotation,
    /// Animations on the board.
    pub(crate) effects: bool,
    pub(crate) popups: bool,
    pub(crate) transitions: bool,
    pub(crate) shake: bool,
    pub(crate) flashes: bool,
    pub(crate) attract: bool,
    pub(crate) scanlines: bool,
}

/// Volumes run from 0 to 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sound {
    pub(crate) effects: u8,
    pub(crate) music: u8,
    pub(crate) mute: bool,
    pub(crate) classic_music: bool,
}

impl Config {
    /// Finds a difficulty by its name in any letter case.
    pub(crate) fn difficulty(&self, name: &str) -> Result<&Difficulty, String> {
        let known = self.difficulties.iter().map(|known| known.name.as_str());
        Ok(&self.difficulties[names::choose("difficulty", name, known)?])
    }

    /// The theme in use.
    pub(crate) fn theme(&self) -> &Theme {
        let mut themes = self.themes.iter();
        let chosen = themes.find(|theme| theme.name == self.display.theme);
        chosen.unwrap_or(&self.themes[0])
    }
}

/// The text of a file in any common encoding, with `\n` line ends.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    encoding::decode(bytes).text
}

/// Text from a file as one short line, with nothing in it that steers a terminal.
pub(crate) fn clean_name(text: &str) -> String {
    names::clean(text)
}
