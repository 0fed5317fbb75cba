//! The puzzle book and the coach: chapters and patterns to choose from, and a puzzle in play.

mod chapters;
mod cheer;
mod coach;
mod contents;
mod desk;
mod drilling;
mod heading;
mod marks;
mod pattern_card;
mod primer;
mod solving;

pub(super) use chapters::Chapters;
pub(super) use coach::Coach;
pub(super) use desk::Desk;
pub(super) use drilling::drill_of_loss;
