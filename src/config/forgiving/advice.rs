//! What to say about a key or a table that does not exist.

use strum::VariantArray;

use super::outline::{Entry, Outline, Section};
use crate::config::names;
use crate::config::problem::Problem;
use crate::config::schema::Table;

/// Natural words for a key or a table, and the names that Sapper has for it. A row applies only
/// where those names exist.
pub(in crate::config) const SYNONYMS: &[(&[&str], &[&str])] = &[
    (&["size", "board"], &["width", "height"]),
    (&["bombs", "mine"], &["mines"]),
    (&["density", "probability"], &["mine_chance"]),
    (&["scale", "resolution", "width", "height"], &["size"]),
    (&["animation", "animations", "sfx"], &["effects"]),
    (&["volume"], &["effects", "music"]),
    (&["background"], &["backdrop"]),
    (&["new_game", "new", "reset", "retry"], &["restart"]),
    (&["open", "reveal", "uncover"], &["dig"]),
    (&["mark"], &["flag"]),
    (&["next_number", "next"], &["jump"]),
    (&["select", "ok"], &["confirm"]),
    (&["cancel"], &["back"]),
    (&["exit"], &["quit"]),
    (&["keyboard", "keybindings", "bindings"], &["keys"]),
    (&["gamepad", "controller", "joystick"], &["pad"]),
    (&["video", "graphics", "window"], &["display"]),
    (&["audio"], &["sound"]),
];

pub(super) fn unknown_key(table: Table, entry: &Entry) -> Problem {
    let keys = table.keys();
    let near = names::nearest(&entry.key, keys);
    let fix = match (synonym(&entry.key, keys), homes(entry), near) {
        (Some(meant), ..) => format!("did you mean {}?", meant.join(" and ")),
        (_, Some(homes), _) => format!("move it under {homes}"),
        (.., Some(near)) => format!("did you mean {near}?"),
        _ => format!("use {}", names::list(keys)),
    };
    let (header, key) = (table.header(), names::clean(&entry.key));
    Problem::at(entry.line, format!("{header} has no \"{key}\"; {fix}"))
}

/// Reports the entries above every header, and the headers that name no table.
pub(in crate::config) fn outside_tables(outline: &Outline) -> impl Iterator<Item = Problem> {
    let (top, sections) = (&outline.sections[0], &outline.sections[1..]);
    let unknown = sections.iter().filter(|section| section.table.is_none());
    let homeless = top.entries.iter().map(homeless);
    homeless.chain(unknown.map(unknown_table))
}

fn homeless(entry: &Entry) -> Problem {
    let key = names::clean(&entry.key);
    let message = match homes(entry) {
        Some(homes) => format!("{key} needs the line {homes} above it"),
        None => format!("\"{key}\" is in no table; check its spelling and its [header]"),
    };
    Problem::at(entry.line, message)
}

fn unknown_table(section: &Section) -> Problem {
    let name = names::clean(&section.name);
    let known: Vec<&str> = Table::VARIANTS.iter().map(<&str>::from).collect();
    let meant = synonym(&name, &known).map(|meant| meant[0]);
    let fix = match (meant.or(names::nearest(&name, &known))).and_then(Table::named) {
        Some(near) => format!("did you mean {}?", near.header()),
        None => format!("use {}", names::list(&known)),
    };
    Problem::at(section.line, format!("there is no table [{name}]; {fix}"))
}

fn synonym(typed: &str, known: &[impl AsRef<str>]) -> Option<&'static [&'static str]> {
    let exists = |name: &&str| known.iter().any(|known| known.as_ref() == *name);
    let row = SYNONYMS.iter().find(|(words, meant)| {
        words.iter().any(|word| names::same_word(word, typed)) && meant.iter().all(exists)
    });
    row.map(|&(_, meant)| meant)
}

/// The headers of every table that has the entry's key.
fn homes(entry: &Entry) -> Option<String> {
    // Colours have everyday names, so only a colour is sent to a theme.
    let is_colour = entry.value.as_str().is_some_and(|it| it.starts_with('#'));
    let has_key = |table: &&Table| table.keys().iter().any(|key| entry.is(key));
    let homes = Table::VARIANTS.iter().filter(has_key);
    let homes = homes.filter(|&&table| (table == Table::Theme) == is_colour);
    let headers: Vec<String> = homes.map(|table| table.header()).collect();
    (!headers.is_empty()).then(|| names::list(&headers))
}
