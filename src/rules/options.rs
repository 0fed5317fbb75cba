//! The choices on which Minesweepers differ.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

/// The optional rules of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Whether marking a flag again leaves a question mark, and what a dig does to one.
    pub question_marks: QuestionMarks,
    /// Whether there can be no more flags than mines.
    pub limit_flags: bool,
    /// Whether digging an open number chords it.
    pub click_chords: bool,
}

impl Default for Rules {
    /// Tournament rules: no question marks, no limit on flags, no chord on a plain dig.
    fn default() -> Self {
        Self {
            question_marks: QuestionMarks::Off,
            limit_flags: false,
            click_chords: false,
        }
    }
}

/// How question marks behave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum QuestionMarks {
    /// A dig on one is ignored. Chords and floods still open it.
    Protect,
    /// A dig opens it like any covered cell.
    Open,
    /// Marking goes from flag straight back to blank.
    Off,
}

/// What the first dig is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FirstClick {
    /// Its neighbours are clear too, or as many of them as the mines leave room for.
    Opening,
    /// That one cell is clear.
    Safe,
    /// Nothing.
    Unprotected,
}
