//! Reads a board or a replay, whatever its format.

use super::position::BoardFile;
use super::{Format, Opened, binary, mbf, position, rawvf};
use crate::config::decode_text;
use crate::play::Layout;
use crate::records::{FormatError, stored};

pub(crate) fn open(file_name: &str, bytes: &[u8]) -> Result<Opened, FormatError> {
    if bytes.is_empty() {
        return Err(FormatError::new("the file is empty"));
    }
    let format = Format::of(file_name, bytes).ok_or_else(|| {
        FormatError::new(
            "it is not a board (.toml, .mine, .mbf, .abf) \
             or a replay (.sapper, .rawvf, .avf, .evf, .mvf, .rmv)",
        )
    })?;
    let (stem, _) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
    let text = || decode_text(bytes);
    match format {
        Format::Avf => binary::read_avf(stem, bytes).map(Opened::Replay),
        Format::Evf => binary::read_evf(stem, bytes).map(Opened::Replay),
        Format::Mvf => binary::read_mvf(stem, bytes).map(Opened::Replay),
        Format::Rmv => binary::read_rmv(stem, bytes).map(Opened::Replay),
        Format::Rawvf => rawvf::read(stem, &text()).map(Opened::Replay),
        Format::Sapper => stored::read_replay(text().as_bytes())
            .map(Opened::Replay)
            .map_err(FormatError::new),
        Format::Mbf => Ok(Opened::Board(Layout::covered(mbf::read(bytes)?))),
        Format::Mine => board_to_play(position::mine::read_layout(&text())?),
        Format::Toml => board_to_play(BoardFile::read(&text())?.layout),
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
