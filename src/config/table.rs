//! The tables that a config can have, and the keys of each.

use strum::VariantArray;

use super::names::{self, same_name, same_word};
use super::outline::{Entry, Outline, Section};
use super::{Problem, difficulty, settings, theme, value};
use crate::input::Action;

/// Other spellings of keys.
const ALIASES: [(&str, &str); 3] = [("columns", "width"), ("cols", "width"), ("rows", "height")];

/// Displays as its name in the config.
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

    pub(super) fn header(self) -> String {
        match self {
            Table::Difficulty | Table::Theme => format!("[[{self}]]"),
            _ => format!("[{self}]"),
        }
    }

    pub(super) fn keys(self) -> Vec<String> {
        match self {
            Table::Keys | Table::Pad => Action::VARIANTS.iter().map(Action::to_string).collect(),
            Table::Difficulty => difficulty::KEYS.map(str::to_owned).to_vec(),
            Table::Theme => theme::keys(),
            _ => settings::of(self).map(|it| it.key.to_owned()).collect(),
        }
    }

    /// Reports entries whose key is unknown or repeated, and gives the others.
    pub(super) fn check_keys<'a>(
        self,
        entries: impl IntoIterator<Item = &'a Entry>,
        problems: &mut Vec<Problem>,
    ) -> Vec<&'a Entry> {
        let keys = self.keys();
        let mut good: Vec<&Entry> = Vec::new();
        for entry in entries {
            let Some(key) = keys.iter().find(|key| entry.is(key)) else {
                problems.push(self.unknown_key(entry, &keys));
                continue;
            };
            match good.iter().find(|earlier| earlier.is(key)) {
                Some(_) if key == "name" => problems.push(Problem::at(
                    entry.line,
                    format!("a second name needs its own {} above it", self.header()),
                )),
                Some(earlier) => problems.push(Problem::at(
                    entry.line,
                    format!("{key} is already set on line {}; remove one", earlier.line),
                )),
                None => good.push(entry),
            }
        }
        good
    }

    fn unknown_key(self, entry: &Entry, keys: &[String]) -> Problem {
        let fix = match (home_of(entry), names::nearest(&entry.key, keys)) {
            // Colours have everyday names, so `mine` is more likely a slip for `mines`.
            (None | Some(Table::Theme), Some(near)) => format!("did you mean {near}?"),
            (Some(home), _) => format!("move it under {}", home.header()),
            (None, None) => format!("use {}", names::list(keys)),
        };
        let (header, key) = (self.header(), names::clean(&entry.key));
        Problem::at(entry.line, format!("{header} has no \"{key}\"; {fix}"))
    }
}

/// The sections of a table that is a list, each with its name. Reports and leaves out those with
/// no name of their own, and checks the keys of all.
pub(super) fn named_sections<'a>(
    table: Table,
    outline: &'a Outline,
    problems: &mut Vec<Problem>,
) -> Vec<(String, &'a Section)> {
    let mut named: Vec<(String, &Section)> = Vec::new();
    for section in outline.sections(table) {
        table.check_keys(&section.entries, problems);
        let Some(entry) = section.entry("name") else {
            let message = format!("this {table} has no name; add a line like name = \"Mine\"");
            problems.extend((!section.damaged).then(|| Problem::at(section.line, message)));
            continue;
        };
        let name = entry.read(|name| {
            let name = value::name(name)?;
            match named.iter().find(|(other, _)| same_name(other, &name)) {
                Some((_, other)) => Err(format!(
                    "it is a duplicate of the {table} on line {}, so rename one",
                    other.line
                )),
                None => Ok(name),
            }
        });
        match name {
            Ok(name) => named.push((name, section)),
            Err(problem) => problems.push(problem),
        }
    }
    named
}

/// Whether `written` is some spelling of `key`.
pub(super) fn spells(written: &str, key: &str) -> bool {
    same_word(written, key)
        || ALIASES
            .iter()
            .any(|&(alias, meaning)| meaning == key && same_word(written, alias))
}

/// Reports an entry that is above every header.
pub(super) fn homeless(entry: &Entry) -> Problem {
    let key = names::clean(&entry.key);
    let message = match home_of(entry) {
        Some(home) => format!("{key} needs the line {} above it", home.header()),
        None => format!("\"{key}\" is in no table; check its spelling and its [header]"),
    };
    Problem::at(entry.line, message)
}

/// Reports a section that belongs to no table.
pub(super) fn unknown(section: &Section) -> Problem {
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
