//! MVF, from Minesweeper Clone. It stores samples of the mouse's state rather than events.

mod headless;
mod read;
mod sample;
mod shuffle;

pub(in crate::records) use read::read;
