//! `gamecontrollerdb.txt`, which lives beside the config.

use std::io::ErrorKind;
use std::path::Path;

use super::files::{FileError, read_limited, write_atomic};
use crate::config::decode_text;

const NAME: &str = "gamecontrollerdb.txt";
/// The community's whole database is about 0.5 MiB.
const LIMIT: u64 = 8 << 20;

/// Empty if the file cannot be read: its pads are then offered set-up.
pub(crate) fn pad_mappings(config_file: Option<&Path>) -> String {
    let bytes = config_file.and_then(|path| read_limited(&path.with_file_name(NAME), LIMIT).ok());
    decode_text(&bytes.unwrap_or_default())
}

/// Adds a line at the end, where it overrides any earlier one for the same pad.
pub(crate) fn add_pad_mapping(config_file: Option<&Path>, mapping: &str) -> Result<(), FileError> {
    let Some(path) = config_file.map(|path| path.with_file_name(NAME)) else {
        return Ok(());
    };
    let old = match read_limited(&path, LIMIT) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        other => decode_text(&other?),
    };
    let lines = old.lines().chain([mapping, ""]);
    write_atomic(&path, Vec::from_iter(lines).join("\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_mapping_joins_those_already_there_however_they_were_saved() {
        let dir = tempfile::tempdir().unwrap();
        let config = dir.path().join("config.toml");
        let from_powershell = "\u{feff}# mine\r\nold,a:b0\r\n".encode_utf16();
        let from_powershell = Vec::from_iter(from_powershell.flat_map(u16::to_le_bytes));
        for file in [b"# mine\nold,a:b0", b"# mine\rold,a:b0", &*from_powershell] {
            std::fs::write(dir.path().join(NAME), file).unwrap();
            assert!(pad_mappings(Some(&config)).starts_with("# mine\nold,a:b0"));
            add_pad_mapping(Some(&config), "new,a:b1").unwrap();
            assert_eq!(pad_mappings(Some(&config)), "# mine\nold,a:b0\nnew,a:b1\n");
        }
    }
}
