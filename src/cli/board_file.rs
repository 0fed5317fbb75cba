//! `--board FILE`, for the window and for text mode.

use std::path::Path;

use super::Failure;
use crate::config::Config;
use crate::play::Recording;
use crate::{records, storage};

pub(super) fn open(path: &Path, config: &Config) -> Result<Recording, Failure> {
    let in_file = |cause| Failure::Other(format!("{}: {cause}", path.display()));
    let bytes = storage::read_file(path).map_err(Failure::other)?;
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let opened = records::open(&file_name, &bytes).map_err(in_file)?;
    let layout = opened.layout().map_err(in_file)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = records::position::name_in(&bytes).unwrap_or_else(|| stem.into_owned());
    Ok(records::game_on(&name, layout.clone(), config.game.rules))
}
