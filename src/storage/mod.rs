//! Where files live, and how they are read and written without loss.

mod config_file;
pub(crate) mod files;
mod paths;
mod system;

pub(crate) use config_file::{ConfigFile, ConfigFileError};
pub(crate) use files::read_file;
pub(crate) use paths::Paths;
pub(crate) use system::{entropy, today};
