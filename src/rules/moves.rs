//! What a player does to a game, and what they see come of it.

use strum::{Display, EnumString};

use crate::grid::Pos;

/// Something that a player does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Open a covered cell. With [`click_chords`](super::Rules::click_chords), chord an open one.
    Dig(Pos),
    /// Open the unflagged neighbours of a number that has exactly that many flags around it.
    Chord(Pos),
    /// Go from blank to flag, to question mark if the rules have them, and back to blank.
    Mark(Pos),
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing.
    Ignored,
    /// Cells were uncovered.
    #[non_exhaustive]
    Opened {
        /// The safe cells, nearest to the move first.
        cells: Vec<Pos>,
        /// The mines that went off.
        mines: Vec<Pos>,
    },
    /// The cell now shows this tile.
    Marked(Tile),
    /// A flag was refused, because every flag is in use.
    OutOfFlags,
    /// A chord was refused, because the flags around the number do not match it.
    Mismatch,
}

/// Whether a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// It takes moves.
    #[strum(to_string = "unfinished")]
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine went off.
    Lost,
}

/// How a cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Covered and unmarked.
    Covered,
    /// Flagged.
    Flag,
    /// Under a question mark.
    Question,
    /// Open, and touching this many mines.
    Number(u8),
    /// A mine that went off.
    Exploded,
    /// An unflagged mine, shown after a loss.
    Mine,
    /// A flag on a safe cell, shown after a loss.
    WrongFlag,
    /// Open and safe, with a number that is not shown.
    Hidden,
    /// A gap in the board's outline.
    Hole,
}
