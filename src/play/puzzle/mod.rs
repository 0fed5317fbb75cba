//! Boards that are solved by proof: the lessons, the puzzle book, the drills and the bonus rounds.

mod attempt;
mod cutting;
mod drill;
mod fresh;
mod marks;
mod plot;
#[cfg(test)]
mod tests;

pub(super) use attempt::is_sound;
pub(crate) use attempt::{Attempt, Bookmark, MOST_STARS, Refusal, by_logic};
pub(crate) use cutting::LARGEST;
pub(crate) use drill::Drill;
#[cfg(test)]
pub(crate) use marks::{CellMarks, Mark};
pub(super) use plot::{PLOTS, candidates};
