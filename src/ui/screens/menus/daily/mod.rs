//! The daily board: its screen, its calendar, and a result to share.

mod calendar;
mod screen;
mod share;

pub(crate) use screen::Daily;
