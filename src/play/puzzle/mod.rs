//! Boards that are solved by proof, with no clock: the lessons and the puzzle book.

mod attempt;
mod sheet;

pub(crate) use attempt::{Attempt, Bookmark, MOST_STARS, Refusal, by_logic};
pub(crate) use sheet::{Mark, Sheet};
