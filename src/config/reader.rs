//! Checks a document's keys, lays its values over typed structs, and collects the mistakes.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Value;

use super::document::{Document, Section, spells};
use super::names::name_key;
use super::{key_advice, mistake::Mistake, schema::ConfigTable, statement::Entry, values};

/// Entries, each with the canonical spelling of its key.
type KnownEntries<'a> = Vec<(&'static str, &'a Entry)>;

pub(super) struct Reader<'a> {
    document: &'a Document,
    pub(super) mistakes: Vec<Mistake>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        let mistakes = key_advice::outside_tables(document);
        Self { document, mistakes }
    }

    /// Every mistake, in the order of the lines.
    pub(super) fn finish(mut self) -> Vec<Mistake> {
        // On a line that did not decode, the encoding is the cause of whatever else is wrong.
        let is_undecoded = |line| self.document.is_undecoded(line);
        self.mistakes
            .retain(|it| !it.line.is_some_and(is_undecoded));
        self.mistakes.extend_from_slice(&self.document.unreadable);
        self.mistakes.sort_by_key(|mistake| mistake.line);
        self.mistakes
    }

    pub(super) fn report(&mut self, line: usize, message: String) {
        self.mistakes.push(Mistake::at(line, message));
    }

    /// Reads an entry's value with `read`, and reports the error if that fails.
    pub(super) fn value<T>(
        &mut self,
        entry: &Entry,
        read: impl FnOnce(Value) -> Result<T, toml::de::Error>,
    ) -> Option<T> {
        let mistake = |error: toml::de::Error| entry.bad_value(error.message());
        let result = read(entry.value.clone()).map_err(mistake);
        result.map_err(|mistake| self.mistakes.push(mistake)).ok()
    }

    pub(super) fn entries(&mut self, table: ConfigTable) -> KnownEntries<'a> {
        let sections = self.document.sections(table);
        self.known(table, sections.flat_map(|section| &section.entries))
    }

    /// Each `[[difficulty]]` or `[[theme]]` that has a name of its own.
    pub(super) fn named_sections(
        &mut self,
        list: ConfigTable,
    ) -> Vec<(String, &'a Section, KnownEntries<'a>)> {
        let (mut named, mut first_with_name) = (Vec::new(), HashMap::new());
        for section in self.document.sections(list) {
            let entries = self.known(list, section.entries.iter());
            let Some(entry) = section.entry("name") else {
                if !section.has_syntax_error {
                    let fix = "add a line like name = \"Mine\"";
                    self.report(section.line(), format!("this {list} has no name; {fix}"));
                }
                continue;
            };
            let Some(name) = self.value(entry, values::name) else {
                continue;
            };
            let first = *first_with_name.entry(name_key(&name)).or_insert(section);
            if std::ptr::eq(first, section) {
                named.push((name, section, entries));
            } else if self.document.is_undecoded(entry.line) {
                // Different names can decode to the same row of U+FFFD.
                named.push((format!("{} {name}", entry.line), section, entries));
            } else {
                let line = first.line();
                let fix = format!("it is a duplicate of the {list} on line {line}, so rename one");
                self.mistakes.push(entry.bad_value(fix));
            }
        }
        named
    }

    /// Sets the fields of `target` one entry at a time, and gives the keys of those that it refused.
    pub(super) fn fill<T>(&mut self, target: &mut T, entries: KnownEntries) -> Vec<&'static str>
    where
        T: Serialize + DeserializeOwned,
    {
        let mut table = toml::Table::try_from(&*target).expect("settings make a table");
        let mut refused = Vec::new();
        for (key, entry) in entries {
            let accepted = self.value(entry, |mut value| {
                // This spares every `bool` field an attribute to make it take "yes" and "off".
                if table.get(key).is_some_and(Value::is_bool) {
                    value = Value::Boolean(values::one_of::deserialize(value)?);
                }
                let mut changed = table.clone();
                changed.insert(key.to_owned(), value);
                Ok((T::deserialize(changed.clone())?, changed))
            });
            match accepted {
                Some(changed) => (*target, table) = changed,
                None => refused.push(key),
            }
        }
        refused
    }

    /// Reports and leaves out each entry whose key is unknown or repeated.
    fn known(
        &mut self,
        table: ConfigTable,
        entries: impl Iterator<Item = &'a Entry>,
    ) -> KnownEntries<'a> {
        let mut known = KnownEntries::new();
        for entry in entries {
            let Some(key) = table.keys().iter().find(|key| spells(&entry.key, key)) else {
                self.report(entry.line, key_advice::unknown_key(table, entry));
                continue;
            };
            match known.iter().find(|(earlier, _)| earlier == key) {
                Some((_, first)) => {
                    self.report(entry.line, key_advice::repeated(table, key, first))
                }
                None => known.push((key, entry)),
            }
        }
        known
    }
}
