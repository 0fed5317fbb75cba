//! The tables and keys that a config can have, and the file that describes them.

use std::sync::LazyLock;

use strum::VariantArray;

use super::difficulty::DifficultyTable;
use super::names::same_word;
use crate::gfx::Role;
use crate::input::Action;

/// The only source of defaults, and the description of each setting.
pub(super) const DEFAULTS: &str = include_str!("../../config/default.toml");

const STARTER_HEADING: &str = "\
# Your Sapper config. The lines below show the defaults: to change one, remove
# its # and edit it. Your own boards go at the end. The game picks up changes
# as soon as you save, and `sapper config check` finds mistakes.
";

/// The defaults with every setting commented out, so that later defaults still reach the player.
/// Plain headers stay, so that removing one `#` is enough to change a setting.
pub(crate) fn starter() -> String {
    let mut starter = STARTER_HEADING.to_owned();
    for line in DEFAULTS.lines().skip_while(|line| !line.is_empty()) {
        let plain_header = line.starts_with('[') && !line.starts_with("[[");
        let kept = line.is_empty() || line.starts_with('#') || plain_header;
        starter.extend([if kept { "" } else { "# " }, line, "\n"]);
    }
    starter
}

/// A table displays as its name in the config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Table {
    Game,
    Keys,
    Pad,
    Controls,
    Display,
    Sound,
    Difficulty,
    Theme,
}

impl Table {
    pub(super) fn named(name: &str) -> Option<Table> {
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|&table| same_word(table.into(), name))
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self, Table::Difficulty | Table::Theme)
    }

    pub(super) fn header(self) -> String {
        match self.is_list() {
            true => format!("[[{self}]]"),
            false => format!("[{self}]"),
        }
    }

    pub(super) fn keys(self) -> &'static [String] {
        static KEYS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
            let defaults = DEFAULTS.parse().expect("the defaults are TOML");
            let keys = |table: &Table| table.find_keys(&defaults).expect("every table has keys");
            Table::VARIANTS.iter().map(keys).collect()
        });
        &KEYS[self as usize]
    }

    fn find_keys(self, defaults: &toml::Table) -> Option<Vec<String>> {
        Some(match self {
            Table::Keys | Table::Pad => Action::VARIANTS.iter().map(Action::to_string).collect(),
            Table::Theme => {
                let roles = Role::VARIANTS.iter().map(Role::to_string);
                ["name".into(), "base".into()]
                    .into_iter()
                    .chain(roles)
                    .collect()
            }
            Table::Difficulty => {
                // JSON, unlike TOML, also writes the fields that are not set.
                let fields = serde_json::to_value(DifficultyTable::default()).ok()?;
                fields.as_object()?.keys().cloned().collect()
            }
            _ => defaults[<&str>::from(self)]
                .as_table()?
                .keys()
                .cloned()
                .collect(),
        })
    }
}
