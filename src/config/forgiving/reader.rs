//! From the entries of an outline to clean tables.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::advice;
use super::outline::{Entry, Outline, Section};
use crate::config::names::same_name;
use crate::config::{forms, problem::Problem, schema::Table};

/// Entries, each after the true spelling of its key.
type Known<'a> = Vec<(&'static str, &'a Entry)>;

/// A reader hands out the sound parts of a file, and collects the problems of the rest.
pub(in crate::config) struct Reader<'a> {
    file: &'a Outline,
    pub(in crate::config) problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    pub(in crate::config) fn new(file: &'a Outline) -> Self {
        let mut problems = file.syntax_errors.clone();
        advice::outside_tables(file, &mut problems);
        Self { file, problems }
    }

    pub(in crate::config) fn report(&mut self, line: usize, message: String) {
        self.problems.push(Problem::at(line, message));
    }

    pub(in crate::config) fn ok<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    pub(in crate::config) fn entries(&mut self, table: Table) -> Known<'a> {
        self.known(table, self.file.sections(table).flat_map(|it| &it.entries))
    }

    /// The sections of a list that have a name of their own, each with that name and its entries.
    pub(in crate::config) fn named(
        &mut self,
        list: Table,
    ) -> Vec<(String, &'a Section, Known<'a>)> {
        let mut named: Vec<(String, &Section, Known)> = Vec::new();
        for section in self.file.sections(list) {
            let entries = self.known(list, section.entries.iter());
            let Some(entry) = section.entry("name") else {
                let message = format!("this {list} has no name; add a line like name = \"Mine\"");
                self.problems
                    .extend((!section.damaged).then(|| Problem::at(section.line, message)));
                continue;
            };
            let Some(name) = self.ok(entry.read(forms::name)) else {
                continue;
            };
            match named.iter().find(|(other, ..)| same_name(other, &name)) {
                Some((_, Section { line, .. }, _)) => {
                    let fix =
                        format!("it is a duplicate of the {list} on line {line}, so rename one");
                    self.problems.push(entry.rejected(fix));
                }
                None => named.push((name, section, entries)),
            }
        }
        named
    }

    /// Lays the entries over `target`, and gives the keys of those that its type refuses.
    pub(in crate::config) fn fill<T>(&mut self, target: &mut T, entries: Known) -> Vec<&'static str>
    where
        T: Serialize + DeserializeOwned,
    {
        let before = toml::Table::try_from(&*target).expect("settings make a table");
        let (mut after, mut refused) = (before.clone(), Vec::new());
        for (key, entry) in entries {
            let accepted = entry.read(|reading| {
                let mut trial = before.clone();
                trial.insert(key.to_owned(), reading.clone());
                T::deserialize(trial).map(|_| (key.to_owned(), reading))
            });
            match self.ok(accepted) {
                Some(pair) => after.extend([pair]),
                None => refused.push(key),
            }
        }
        *target = T::deserialize(after).expect("no key's form depends on another key");
        refused
    }

    /// Leaves out the entries whose key is unknown or repeated.
    fn known(&mut self, table: Table, entries: impl Iterator<Item = &'a Entry>) -> Known<'a> {
        let mut known = Known::new();
        for entry in entries {
            let Some(key) = table.keys().iter().find(|key| entry.is(key)) else {
                self.report(entry.line, advice::unknown_key(table, entry));
                continue;
            };
            match known.iter().find(|(earlier, _)| earlier == key) {
                Some((_, first)) => self.report(entry.line, advice::repeated(table, key, first)),
                None => known.push((key, entry)),
            }
        }
        known
    }
}
