//! Reads a board or a replay, whatever its format.

use super::position::BoardFile;
use super::{Opened, binary, mbf, position, rawvf};
use crate::config::decode_text;
use crate::play::Layout;
use crate::records::{FormatError, stored};

/// A text format is known by its content, and any other by the extension of `file_name`.
pub(crate) fn open(file_name: &str, bytes: &[u8]) -> Result<Opened, FormatError> {
    let (stem, extension) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
    let extension = extension.to_ascii_lowercase();
    match extension.as_str() {
        _ if bytes.is_empty() => return Err(FormatError::new("the file is empty")),
        "avf" => return binary::read_avf(stem, bytes).map(Opened::Replay),
        "evf" => return binary::read_evf(stem, bytes).map(Opened::Replay),
        "mvf" => return binary::read_mvf(stem, bytes).map(Opened::Replay),
        "rmv" => return binary::read_rmv(stem, bytes).map(Opened::Replay),
        "mbf" | "abf" => return Ok(Opened::Board(Layout::covered(mbf::read(bytes)?))),
        _ => {}
    }

    let text = decode_text(bytes);
    match usual_extension(&text).unwrap_or(&extension) {
        "mine" => board_to_play(position::mine::read_layout(&text)?),
        "toml" => board_to_play(BoardFile::read(&text)?.layout),
        "rawvf" => rawvf::read(stem, &text).map(Opened::Replay),
        stored::EXTENSION => stored::read_replay(text.as_bytes())
            .map(Opened::Replay)
            .map_err(FormatError::new),
        _ => Err(FormatError::new(
            "it is not a board (.toml, .mine, .mbf, .abf) \
             or a replay (.sapper, .rawvf, .avf, .evf, .mvf, .rmv)",
        )),
    }
}

fn board_to_play(layout: Layout) -> Result<Opened, FormatError> {
    let field = &layout.field;
    if layout.opened.len() as u32 + field.mine_count() == field.shape().cell_count() {
        return Err(FormatError::new(
            "every safe cell is open already; cover at least one",
        ));
    }
    Ok(Opened::Board(layout))
}

fn usual_extension(text: &str) -> Option<&'static str> {
    if stored::recognises(text) {
        Some(stored::EXTENSION)
    } else if position::mine::recognises(text) {
        Some("mine")
    } else if rawvf::recognises(text) {
        Some("rawvf")
    } else {
        BoardFile::recognises(text).then_some("toml")
    }
}
