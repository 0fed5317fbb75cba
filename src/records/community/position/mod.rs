//! Boards as text: Sapper's board files, which hold any shape, and JSMinesweeper's `.mine`.

mod board_file;
pub(crate) mod drawing;
pub(super) mod mine;

pub(crate) use board_file::BoardFile;
pub(crate) use mine::write;

use super::Format;
use crate::config::decode_text;
use crate::records::FormatError;
use crate::rules::{Rules, View};

/// The position as a player sees it: every cell that is not open is simply covered.
pub(crate) fn read_view(bytes: &[u8]) -> Result<View, FormatError> {
    let text = decode_text(bytes);
    if Format::of_text(bytes) != Some(Format::Toml) {
        return mine::read_view(&text);
    }
    Ok(BoardFile::read(&text)?.layout.game(Rules::default()).view())
}

/// The name that a board file gives its board.
pub(crate) fn name_in(bytes: &[u8]) -> Option<String> {
    Format::of_text(bytes).filter(|&format| format == Format::Toml)?;
    BoardFile::read(&decode_text(bytes)).ok()?.name
}
