//! The files that players exchange, in other programs' formats and in Sapper's own.

mod attribution;
mod binary;
mod export;
mod format;
mod mbf;
mod mouse;
mod open;
mod opened;
pub(crate) mod position;
mod rawvf;
mod text_grid;

pub(crate) use export::Export;
pub(crate) use format::Format;
pub(crate) use open::open;
pub(crate) use opened::Opened;
