//! Choosing among the saved games, and asking before one is given up.

mod list;
mod loader;
mod question;

pub(crate) use list::saved_games;
pub(crate) use loader::SaveLoader;
pub(crate) use question::question;
