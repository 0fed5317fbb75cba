//! The patterns that players learn, and which of them proves a cell.

mod names;
mod patch;
mod recognise;
#[cfg(test)]
mod tests;

pub(crate) use names::{Family, Pattern};
pub(super) use recognise::recognise;
