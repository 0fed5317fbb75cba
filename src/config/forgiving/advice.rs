//! What to say about a key or a table that does not exist.

use strum::VariantArray;

use super::outline::{Entry, Outline, Section};
use crate::config::names;
use crate::config::problem::Problem;
use crate::config::schema::Table;

pub(super) fn unknown_key(table: Table, entry: &Entry) -> Problem {
    let fix = match (home_of(entry), names::nearest(&entry.key, table.keys())) {
        // Colours have everyday names, so `mine` is more likely a slip for `mines`.
        (None | Some(Table::Theme), Some(near)) => format!("did you mean {near}?"),
        (Some(home), _) => format!("move it under {}", home.header()),
        (None, None) => format!("use {}", names::list(table.keys())),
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
    let message = match home_of(entry) {
        Some(home) => format!("{key} needs the line {} above it", home.header()),
        None => format!("\"{key}\" is in no table; check its spelling and its [header]"),
    };
    Problem::at(entry.line, message)
}

fn unknown_table(section: &Section) -> Problem {
    let name = names::clean(&section.name);
    let known: Vec<&str> = Table::VARIANTS.iter().map(<&str>::from).collect();
    let fix = match names::nearest(&name, &known).and_then(Table::named) {
        Some(near) => format!("did you mean {}?", near.header()),
        None => format!("use {}", names::list(&known)),
    };
    Problem::at(section.line, format!("there is no table [{name}]; {fix}"))
}

fn home_of(entry: &Entry) -> Option<Table> {
    let mut all = Table::VARIANTS.iter().copied();
    all.find(|table| table.keys().iter().any(|key| entry.is(key)))
}
