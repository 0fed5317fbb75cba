//! Positions from the player's own games that are worth meeting again.

mod exercise;
mod kept;
mod notebook;
mod practice;
mod study;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use exercise::Exercise;
pub(super) use kept::Time;
pub(crate) use kept::{Misplay, Recall, ReviewPosition};
pub(crate) use notebook::{DrillChange, Drills, Tally};
pub(crate) use practice::DrillSet;
pub(crate) use study::{fatal_position, study};
