//! From the entries of an outline to clean tables.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::advice;
use super::outline::{Entry, Outline, Section};
use crate::config::forms;
use crate::config::names::same_name;
use crate::config::problem::Problem;
use crate::config::schema::Table;

/// Entries, each after the true spelling of its key.
pub(in crate::config) type Known<'a> = Vec<(&'static str, &'a Entry)>;

/// Reports the entries whose key is unknown or repeated, and gives the others.
pub(in crate::config) fn known_entries<'a>(
    table: Table,
    entries: impl IntoIterator<Item = &'a Entry>,
    problems: &mut Vec<Problem>,
) -> Known<'a> {
    let mut known = Known::new();
    for entry in entries {
        let Some(key) = table.keys().iter().find(|key| entry.is(key)) else {
            problems.push(advice::unknown_key(table, entry));
            continue;
        };
        let message = match known.iter().find(|(earlier, _)| earlier == key) {
            Some(("name", _)) => format!("a second name needs its own {} above it", table.header()),
            Some((_, first)) => format!("{key} is already set on line {}; remove one", first.line),
            None => {
                known.push((key, entry));
                continue;
            }
        };
        problems.push(Problem::at(entry.line, message));
    }
    known
}

/// `base` with the entries laid over it. An entry that `T` refuses is reported and left out.
pub(in crate::config) fn overlaid<T: Serialize + DeserializeOwned>(
    base: &T,
    entries: &Known,
    problems: &mut Vec<Problem>,
) -> T {
    let mut clean = toml::Table::try_from(base).expect("settings make a table");
    for &(key, entry) in entries {
        let with_entry = entry.read(|reading| {
            let mut table = clean.clone();
            table.insert(key.to_owned(), reading);
            T::deserialize(table.clone()).map(|_| table)
        });
        match with_entry {
            Ok(table) => clean = table,
            Err(problem) => problems.push(problem),
        }
    }
    T::deserialize(clean).expect("every entry in the table was accepted")
}

/// The sections of a table that is a list, each with its name and its known entries. Those with
/// no name of their own are reported and left out.
pub(in crate::config) fn named_sections<'a>(
    table: Table,
    outline: &'a Outline,
    problems: &mut Vec<Problem>,
) -> Vec<(String, &'a Section, Known<'a>)> {
    let mut named: Vec<(String, &Section, Known)> = Vec::new();
    for section in outline.sections(table) {
        let entries = known_entries(table, &section.entries, problems);
        let Some(entry) = section.entry("name") else {
            let message = format!("this {table} has no name; add a line like name = \"Mine\"");
            problems.extend((!section.damaged).then(|| Problem::at(section.line, message)));
            continue;
        };
        match entry.read(forms::name) {
            Ok(name) => match named.iter().find(|(other, ..)| same_name(other, &name)) {
                Some((_, other, _)) => problems.push(entry.rejected(format!(
                    "it is a duplicate of the {table} on line {}, so rename one",
                    other.line
                ))),
                None => named.push((name, section, entries)),
            },
            Err(problem) => problems.push(problem),
        }
    }
    named
}
