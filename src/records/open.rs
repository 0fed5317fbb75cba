//! Reads a board or a replay, whatever its format.

use super::{FormatError, mbf, position, rawvf, stored};
use crate::config::{Config, clean_name, decode_text};
use crate::generate::{BoardSpec, Mines};
use crate::grid::{Pos, Size};
use crate::play::{Layout, Mode, Recording, Setup};
use crate::rules::{FirstClick, Minefield, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opened {
    Board(Layout),
    Replay(Recording),
}

/// A text format is known by its content, and any other by the extension of `file_name`.
pub(crate) fn open(file_name: &str, bytes: &[u8]) -> Result<Opened, FormatError> {
    let (stem, extension) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
    let extension = extension.to_ascii_lowercase();
    match extension.as_str() {
        "avf" | "rmv" | "mvf" | "evf" => {
            return Err(FormatError::new(format!(
                "the .{extension} format is not read yet; convert the replay to RAWVF"
            )));
        }
        _ if bytes.is_empty() => return Err(FormatError::new("the file is empty")),
        "mbf" | "abf" => return Ok(Opened::Board(Layout::covered(mbf::read(bytes)?))),
        _ => {}
    }

    let text = decode_text(bytes);
    match usual_extension(&text).unwrap_or(&extension) {
        "mine" => position::read_layout(&text).map(Opened::Board),
        "rawvf" => rawvf::read(stem, &text).map(Opened::Replay),
        stored::EXTENSION => stored::read_replay(text.as_bytes())
            .map(Opened::Replay)
            .map_err(FormatError::new),
        _ => Err(FormatError::new(
            "it is not a board (.mine, .mbf, .abf) or a replay (.sapper, .rawvf)",
        )),
    }
}

fn usual_extension(text: &str) -> Option<&'static str> {
    if stored::recognises(text) {
        Some(stored::EXTENSION)
    } else if position::recognises(text) {
        Some("mine")
    } else {
        rawvf::recognises(text).then_some("rawvf")
    }
}

impl Opened {
    /// The board, or the one that a replay was played on.
    pub(crate) fn layout(&self) -> Result<&Layout, FormatError> {
        match self {
            Self::Board(layout) => Ok(layout),
            Self::Replay(recording) => only_layout(recording),
        }
    }
}

pub(super) fn only_layout(recording: &Recording) -> Result<&Layout, FormatError> {
    if recording.setup.mode == Mode::Arcade {
        return Err(FormatError::new(
            "an arcade run has many boards, and only a .sapper file can hold it",
        ));
    }
    let first = recording.layouts.first();
    first.ok_or_else(|| FormatError::new("the game stopped before its mines were laid"))
}

/// For a game on a board that [`open`] gave.
pub(crate) fn board_setup(name: &str, layout: &Layout, config: &Config) -> Setup {
    setup(name, &layout.field, config.game.rules)
}

pub(super) fn setup(name: &str, field: &Minefield, rules: Rules) -> Setup {
    Setup {
        mode: Mode::Classic,
        name: clean_name(name),
        spec: spec(field).expect("every reader refuses a board without mines"),
        first_click: FirstClick::Unprotected,
        rules,
        seed: 0,
    }
}

/// A minefield with at least one mine and one safe cell.
pub(super) fn playable(
    size: Size,
    mines: impl IntoIterator<Item = Pos>,
) -> Result<Minefield, FormatError> {
    let field = Minefield::new(size, mines).map_err(FormatError::new)?;
    spec(&field)?;
    Ok(field)
}

fn spec(field: &Minefield) -> Result<BoardSpec, FormatError> {
    BoardSpec::new(field.size(), Mines::Count(field.mine_count())).map_err(FormatError::new)
}
