//! Whole config files, written out.

use std::fmt::Display;

use strum::VariantArray;

use super::table::Table;
use super::{Config, DEFAULTS, buttons, difficulty, settings, theme};

const STARTER_HEADING: &str = "\
# Your Sapper config. The lines below show the defaults: to change one, remove
# its # and edit it. Your own boards go at the end. The game picks up changes
# as soon as you save, and `sapper config check` finds mistakes.
";

/// Every setting in canonical spelling. Loading it gives the same settings.
pub(crate) fn show(config: &Config) -> String {
    let built_in = Config::default().themes;
    let mut blocks = Vec::new();
    for &table in Table::VARIANTS {
        match table {
            Table::Keys => blocks.push(block(table, buttons::written(&config.keys))),
            Table::Pad => blocks.push(block(table, buttons::written(&config.pad))),
            Table::Difficulty => {
                let all = config.difficulties.iter();
                blocks.extend(all.map(|it| block(table, difficulty::written(it))));
            }
            Table::Theme => {
                let own = config.themes.iter().filter(|it| !built_in.contains(it));
                blocks.extend(own.map(|it| block(table, theme::written(it))));
            }
            _ => blocks.push(block(table, settings::written(table, config))),
        }
    }
    blocks.join("\n")
}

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

/// A header and its entries.
pub(super) fn block(
    table: Table,
    entries: impl IntoIterator<Item = (impl Display, impl Display)>,
) -> String {
    let mut block = table.header() + "\n";
    let entries = entries.into_iter();
    block.extend(entries.map(|(key, value)| format!("{key} = {value}\n")));
    block
}
