//! EVF, from Metasweeper. Versions 0 to 4 are read, and version 4 is written.

mod bytes;
mod events;
mod read;
mod write;

pub(in crate::records) use read::read;
pub(in crate::records) use write::write;
