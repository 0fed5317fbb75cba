//! The values that the reader and the writer must agree on.

pub(super) const NEWEST_VERSION: u8 = 4;

// These are bits of the summary byte.
pub(super) const WON: u8 = 0x80;
pub(super) const NO_FLAGS: u8 = 0x10;
pub(super) const CONVERTED: u8 = 0x08;

/// The standard says that this bit of the settings turns question marks off, but its author's own
/// library reads it as on, and real files agree with the library.
pub(super) const QUESTION_MARKS: u8 = 0x80;

pub(super) const END_OF_EVENTS: u8 = 0;
/// In version 4, this event carries a gap that is too long for the next event's one byte.
pub(super) const PAUSE: u8 = 255;

/// The byte and the bit of a cell in the map of mines, which runs row by row with no padding.
pub(super) fn place_in_map(index: usize) -> (usize, u8) {
    (index / 8, 0x80 >> (index % 8))
}
