//! Turns what people type into clean tables, and explains what it cannot.
//!
//! The text is cut into `statement`s and gathered into an `outline`. The `reader` then gives each
//! key its true spelling, and each value the first of its `readings` that the typed struct takes.

mod advice;
mod hints;
mod outline;
mod reader;
mod readings;
mod statement;

#[cfg(test)]
pub(super) use advice::SYNONYMS;
pub(super) use outline::{Entry, Outline, Section, spells};
pub(super) use reader::Reader;
pub(super) use readings::text;
pub(super) use statement::comments;
