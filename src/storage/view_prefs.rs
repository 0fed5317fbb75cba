//! `framing.toml`, in the data folder. It holds nothing earned, so a bad one is passed over.

use std::path::Path;

use super::files::{FileError, read_limited, write_atomic};
use crate::ui::ViewPrefs;

const NAME: &str = "framing.toml";
const LIMIT: u64 = 1 << 20;

pub(crate) fn read_view_prefs(data_dir: &Path) -> Option<ViewPrefs> {
    toml::from_slice(&read_limited(&data_dir.join(NAME), LIMIT).ok()?).ok()
}

pub(crate) fn write_view_prefs(data_dir: &Path, view_prefs: &ViewPrefs) -> Result<(), FileError> {
    let text = toml::to_string(view_prefs).expect("the preferences hold only numbers and names");
    write_atomic(&data_dir.join(NAME), text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_preferences_come_back_and_damaged_ones_are_passed_over() {
        let dir = tempfile::tempdir().unwrap();
        let view_prefs: ViewPrefs =
            toml::from_str("window = [700, 500]\nzooms.30x16 = 20").unwrap();
        write_view_prefs(dir.path(), &view_prefs).unwrap();
        assert_eq!(read_view_prefs(dir.path()), Some(view_prefs));
        std::fs::write(dir.path().join(NAME), "window = [-1").unwrap();
        assert_eq!(read_view_prefs(dir.path()), None);
    }
}
