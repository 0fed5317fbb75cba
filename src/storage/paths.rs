//! Where the config and the stored data live.

use std::path::PathBuf;

use directories::ProjectDirs;

/// Either is `None` for a user with no home directory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Paths {
    pub(crate) config_file: Option<PathBuf>,
    pub(crate) data_dir: Option<PathBuf>,
}

impl Paths {
    /// The places given, or else the platform's usual ones. Creates nothing.
    pub(crate) fn find(config: Option<PathBuf>, data: Option<PathBuf>) -> Self {
        let usual = ProjectDirs::from("", "", "sapper");
        let usual = usual.as_ref();
        Self {
            config_file: config.or_else(|| usual.map(|dirs| dirs.config_dir().join("config.toml"))),
            data_dir: data.or_else(|| usual.map(|dirs| dirs.data_dir().to_owned())),
        }
    }
}

/// A path as the player would write it, with `~` for the home directory.
pub(crate) fn shown_path(path: &std::path::Path) -> String {
    let home = std::env::home_dir().filter(|home| home.parent().is_some());
    match home.and_then(|home| path.strip_prefix(home).ok()) {
        Some(rest) => format!("~{}{}", std::path::MAIN_SEPARATOR, rest.display()),
        None => path.display().to_string(),
    }
}
