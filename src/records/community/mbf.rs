//! `.mbf` and `.abf`: a width, a height, a count of mines, and two bytes for each mine.

use super::opened::byte_sides;
use crate::grid::{Pos, Size};
use crate::records::FormatError;
use crate::records::given_board::playable;
use crate::rules::Minefield;

pub(super) fn read(bytes: &[u8]) -> Result<Minefield, FormatError> {
    let &[width, height, high, low, ref mines @ ..] = bytes else {
        return Err(FormatError::new(format!(
            "the file ends after {} bytes, inside its 4-byte heading",
            bytes.len()
        )));
    };
    let size = Size::new(width.into(), height.into()).map_err(FormatError::new)?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    if mines.len() != 2 * count {
        return Err(FormatError::new(format!(
            "a board with {count} mines takes {} bytes, but the file has {}",
            4 + 2 * count,
            bytes.len()
        )));
    }
    let pairs = mines.chunks_exact(2);
    playable(size, pairs.map(|xy| Pos::new(xy[0].into(), xy[1].into())))
}

pub(super) fn write(field: &Minefield) -> Result<Vec<u8>, FormatError> {
    let (width, height) = byte_sides(field.size(), "MBF")?;
    let mut bytes = vec![width, height];
    bytes.extend((field.mine_count() as u16).to_be_bytes());
    bytes.extend(field.mines().flat_map(|pos| [pos.x as u8, pos.y as u8]));
    Ok(bytes)
}
