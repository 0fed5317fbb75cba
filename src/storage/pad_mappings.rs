//! `gamecontrollerdb.txt`, which lives beside the config.

use std::io::ErrorKind;
use std::path::Path;

use super::files::{FileError, read_limited, write_atomic};

const NAME: &str = "gamecontrollerdb.txt";
/// The community's whole database is about 0.5 MiB.
const LIMIT: u64 = 8 << 20;

/// Empty if the file cannot be read: its pads are then offered set-up.
pub(crate) fn pad_mappings(config_file: Option<&Path>) -> String {
    let bytes = config_file.and_then(|path| read_limited(&path.with_file_name(NAME), LIMIT).ok());
    let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
    text.trim_start_matches('\u{feff}').to_owned()
}

/// Adds a line at the end, where it overrides any earlier one for the same pad.
pub(crate) fn add_pad_mapping(config_file: Option<&Path>, mapping: &str) -> Result<(), FileError> {
    let Some(path) = config_file.map(|path| path.with_file_name(NAME)) else {
        return Ok(());
    };
    let mut bytes = match read_limited(&path, LIMIT) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        other => other?,
    };
    if bytes.last().is_some_and(|&last| last != b'\n') {
        bytes.push(b'\n');
    }
    bytes.extend(mapping.bytes().chain([b'\n']));
    write_atomic(&path, &bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_mapping_joins_those_already_there() {
        let dir = tempfile::tempdir().unwrap();
        let config = dir.path().join("config.toml");
        std::fs::write(dir.path().join(NAME), "# mine\nold,a:b0").unwrap();
        add_pad_mapping(Some(&config), "new,a:b1").unwrap();
        assert_eq!(pad_mappings(Some(&config)), "# mine\nold,a:b0\nnew,a:b1\n");
    }
}
