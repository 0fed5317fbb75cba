//! Reads a board or a replay, whatever its format.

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
        "mine" => position::read_layout(&text).map(Opened::Board),
        "rawvf" => rawvf::read(stem, &text).map(Opened::Replay),
        stored::EXTENSION => stored::read_replay(text.as_bytes())
            .map(Opened::Replay)
            .map_err(FormatError::new),
        _ => Err(FormatError::new(
            "it is not a board (.mine, .mbf, .abf) \
             or a replay (.sapper, .rawvf, .avf, .evf, .mvf, .rmv)",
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
