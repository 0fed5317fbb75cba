//! MVF, from Minesweeper Clone. It stores samples of the mouse's state rather than events.

mod headerless;
mod read;
mod shuffle;
mod state;

pub(in crate::records) use read::read;
