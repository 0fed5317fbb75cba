//! The puzzle book: its chapters, a chapter's puzzles, and a puzzle in play.

mod chapters;
mod contents;
mod desk;
mod heading;
mod solving;

pub(super) use chapters::Chapters;
pub(super) use desk::Desk;
