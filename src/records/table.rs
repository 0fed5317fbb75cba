//! Which games compete with each other.

use std::fmt;

use super::stored::words::Word;
use crate::config::Difficulty;
use crate::generate::BoardSpec;
use crate::play::{Device, Mode, Setup};
use crate::rules::FirstClick;
use crate::solver::Grade;

/// A score table, and a row of the statistics. It holds no name, so editing or renaming a
/// difficulty neither mixes nor loses scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Table {
    Classic(BoardSpec, FirstClick),
    /// The first click always opens here.
    NoGuess(BoardSpec, Grade),
    Daily,
    ArcadePointer,
    ArcadeButtons,
}

impl Table {
    pub(crate) fn of(setup: &Setup, device: Device) -> Self {
        match setup.mode {
            Mode::Classic => Self::Classic(setup.spec, setup.first_click),
            Mode::NoGuess(grade) => Self::NoGuess(setup.spec, grade),
            Mode::Daily(_) => Self::Daily,
            Mode::Arcade if device.is_pointer() => Self::ArcadePointer,
            Mode::Arcade => Self::ArcadeButtons,
        }
    }

    pub(crate) fn is_arcade(&self) -> bool {
        matches!(self, Self::ArcadePointer | Self::ArcadeButtons)
    }

    /// Named after a difficulty with this board, if there still is one.
    pub(crate) fn title(&self, difficulties: &[Difficulty]) -> String {
        let name = |spec: BoardSpec, logic: Option<Grade>| {
            let alike = difficulties.iter().filter(|known| known.spec == spec);
            let closest = alike.min_by_key(|known| logic.is_some_and(|it| it != known.logic));
            closest.map_or_else(|| spec.to_string(), |known| known.name.clone())
        };
        match *self {
            Self::Classic(spec, _) => name(spec, None),
            Self::NoGuess(spec, grade) => format!("{} no-guess", name(spec, Some(grade))),
            Self::Daily => "Daily".into(),
            Self::ArcadePointer => "Arcade: mouse".into(),
            Self::ArcadeButtons => "Arcade: pad".into(),
        }
    }

    /// What sets it apart from another table with the same title.
    pub(crate) fn detail(&self) -> String {
        match *self {
            Self::Classic(spec, FirstClick::Opening) => spec.to_string(),
            Self::Classic(spec, FirstClick::Safe) => format!("{spec}, safe first click"),
            Self::Classic(spec, FirstClick::Unprotected) => format!("{spec}, unprotected start"),
            Self::NoGuess(spec, Grade::Count) => format!("{spec}, any logic"),
            Self::NoGuess(spec, grade) => format!("{spec}, logic: {}", grade.name()),
            Self::Daily => "First attempts".into(),
            Self::ArcadePointer => "Mouse or touch".into(),
            Self::ArcadeButtons => "Pad or keys".into(),
        }
    }
}

/// The id in stored files and JSON output, such as `classic/30x16/99/opening`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell())
    }
}
