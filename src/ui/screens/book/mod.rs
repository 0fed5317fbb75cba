//! The puzzle book and the coach: chapters and patterns to choose from, and a puzzle in play.

mod chapters;
mod cheer;
mod coach;
mod contents;
mod drilling;
mod heading;
mod marks;
mod pattern_card;
mod primer;
mod puzzle_view;
mod solving;

pub(super) use chapters::Chapters;
pub(super) use coach::Coach;
pub(super) use drilling::drill_of_loss;
pub(super) use puzzle_view::PuzzleView;
