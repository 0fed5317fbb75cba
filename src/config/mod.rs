//! The player's settings: text in, values and problems out.
//!
//! `settings` and `difficulty` declare what a config holds, as structs that `toml` and `serde`
//! read and write. `forgiving` turns what people type into clean tables for them, and `load` lays
//! those over the defaults. An `edit` changes only its own part of the text.

mod buttons;
mod difficulty;
mod edit;
mod encoding;
mod forgiving;
mod forms;
mod lists;
mod load;
mod migrate;
mod names;
mod problem;
mod rewrite;
mod schema;
mod settings;
mod setup;
#[cfg(test)]
mod tests;

pub(crate) use difficulty::Difficulty;
pub(crate) use edit::{Edit, edit};
pub(crate) use encoding::decode_text;
pub(crate) use forms::{Choice, parse_window_size};
pub(crate) use load::{Loaded, load, show};
pub(crate) use names::clean as clean_name;
pub(crate) use problem::Problem;
pub(crate) use schema::starter;
pub(crate) use settings::{Config, Display, Sound};
