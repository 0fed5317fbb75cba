//! The patterns that players learn, and which of them proves a cell.

#![allow(dead_code, unused_imports, reason = "no hint names its pattern yet")]

mod names;
mod patch;
mod recognise;
#[cfg(test)]
mod tests;

pub(crate) use names::{Family, Pattern};
pub(crate) use recognise::pattern_at;
pub(super) use recognise::recognise;
