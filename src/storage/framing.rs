//! `framing.toml`, in the data folder. It holds nothing earned, so a bad one is passed over.

use std::path::Path;

use super::files::{FileError, read_limited, write_atomic};
use crate::ui::Framing;

const NAME: &str = "framing.toml";
const LIMIT: u64 = 1 << 20;

pub(crate) fn read_framing(data_dir: &Path) -> Option<Framing> {
    toml::from_slice(&read_limited(&data_dir.join(NAME), LIMIT).ok()?).ok()
}

pub(crate) fn write_framing(data_dir: &Path, framing: &Framing) -> Result<(), FileError> {
    let text = toml::to_string(framing).expect("a framing holds only numbers and names");
    write_atomic(&data_dir.join(NAME), text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_framing_comes_back_and_a_damaged_one_is_passed_over() {
        let dir = tempfile::tempdir().unwrap();
        let framing: Framing = toml::from_str("window = [700, 500]\nzooms.30x16 = 20").unwrap();
        write_framing(dir.path(), &framing).unwrap();
        assert_eq!(read_framing(dir.path()), Some(framing));
        std::fs::write(dir.path().join(NAME), "window = [-1").unwrap();
        assert_eq!(read_framing(dir.path()), None);
    }
}
