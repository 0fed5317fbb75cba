//! Boards that are solved by proof: the lessons, the puzzle book, the drills and the bonus rounds.

mod attempt;
mod cutting;
mod drill;
mod fresh;
mod plot;
mod sheet;
#[cfg(test)]
mod tests;

pub(super) use attempt::is_sound;
pub(crate) use attempt::{Attempt, Bookmark, MOST_STARS, Refusal, by_logic};
pub(crate) use cutting::LARGEST;
pub(crate) use drill::Drill;
pub(crate) use plot::Plot;
pub(super) use plot::{PLOTS, candidates};
pub(crate) use sheet::Mark;
#[cfg(test)]
pub(crate) use sheet::Sheet;
