//! A config's tables and entries, with where each one is in the text.

use std::ops::Range;

use toml_edit::{Item, TableLike, Value};

use super::statement::{self, Statement};
use crate::config::{names::same_word, problem::Problem, schema::Table};

/// Other spellings of keys.
const ALIASES: [(&str, &str); 3] = [("columns", "width"), ("cols", "width"), ("rows", "height")];

pub(in crate::config) struct Outline {
    /// The sections keep the file's order. The first is nameless, and has the entries above any header.
    pub(in crate::config) sections: Vec<Section>,
    pub(in crate::config) syntax_errors: Vec<Problem>,
}

/// A header and its entries. A table may be spread over several.
#[derive(Default)]
pub(in crate::config) struct Section {
    /// The name is in the player's spelling.
    pub(in crate::config) name: String,
    pub(in crate::config) table: Option<Table>,
    pub(in crate::config) line: usize,
    /// The header's line, or the whole statement of a shorthand.
    pub(in crate::config) header: Range<usize>,
    pub(in crate::config) entries: Vec<Entry>,
    /// Whether it is written with no header, as `game = { ... }` or `game.key = ...`.
    pub(in crate::config) shorthand: bool,
    /// Whether a syntax error may have cost it an entry.
    pub(in crate::config) damaged: bool,
}

pub(in crate::config) struct Entry {
    /// The key is in the player's spelling.
    pub(in crate::config) key: String,
    pub(in crate::config) value: Value,
    pub(in crate::config) line: usize,
    /// The whole lines that it stands on.
    pub(in crate::config) span: Range<usize>,
    pub(in crate::config) value_span: Range<usize>,
}

impl Outline {
    pub(in crate::config) fn of(text: &str) -> Self {
        let mut outline = Self {
            sections: vec![Section::default()],
            syntax_errors: Vec::new(),
        };
        // This is `None` under a header that is broken past recognition.
        let mut current = Some(0);
        for statement in statement::statements(text) {
            let source = &text[statement.span.clone()];
            if let Some(name) = header_name(source, &statement) {
                let section = Section::new(name, &statement, false);
                current = None;
                if statement.parsed.is_ok() || section.table.is_some() {
                    current = Some(outline.sections.len());
                    outline.sections.push(section);
                }
            } else if let Some(current) = current {
                outline.add(current, &statement, text);
            }
            outline.syntax_errors.extend(statement.parsed.err());
        }
        outline
    }

    pub(in crate::config) fn sections(&self, table: Table) -> impl Iterator<Item = &Section> {
        let all = self.sections.iter();
        all.filter(move |section| section.table == Some(table))
    }

    fn add(&mut self, section: usize, statement: &Statement, text: &str) {
        let Ok(parsed) = &statement.parsed else {
            self.sections[section].damaged = true;
            return;
        };
        let mut is_shorthand = false;
        for (name, item) in parsed.iter().filter(|_| section == 0) {
            for table in tables_in(item) {
                is_shorthand = true;
                // Dotted keys such as `difficulty.name` and `difficulty.width` describe one table
                // between them, where each pair of braces is a table of its own.
                let continues = |last: &Section| last.shorthand && last.name == name;
                if !(item.is_table() && self.sections.last().is_some_and(continues)) {
                    self.sections.push(Section::new(name, statement, true));
                }
                let last = self.sections.len() - 1;
                self.sections[last].extend(table, statement, text);
            }
        }
        if !is_shorthand {
            self.sections[section].extend(parsed, statement, text);
        }
    }
}

impl Section {
    fn new(name: &str, statement: &Statement, shorthand: bool) -> Self {
        Self {
            name: name.to_owned(),
            table: Table::named(name),
            line: statement.line,
            header: statement.span.clone(),
            shorthand,
            ..Self::default()
        }
    }

    fn extend(&mut self, table: &dyn TableLike, statement: &Statement, text: &str) {
        let start = statement.span.start;
        for (path, value) in table.get_values() {
            let span = value.span().unwrap_or_default();
            let value_span = start + span.start..start + span.end;
            // The statement was parsed with a plain space for each byte of an unusual one, which
            // would push a drawing's cells out of their columns.
            let is_drawing = value.as_str().is_some_and(|text| text.contains('\n'));
            let as_typed = is_drawing.then(|| text[value_span.clone()].parse().ok());
            self.entries.push(Entry {
                key: Vec::from_iter(path.iter().map(|key| key.get())).join("."),
                value: as_typed.flatten().unwrap_or_else(|| value.clone()),
                line: statement.line + text[start..start + span.start].matches('\n').count(),
                span: statement.span.clone(),
                value_span,
            });
        }
    }

    /// Where its last entry ends.
    pub(in crate::config) fn end(&self) -> usize {
        let last = self.entries.last();
        last.map_or(self.header.end, |entry| entry.span.end)
    }

    pub(in crate::config) fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.is(key))
    }
}

impl Entry {
    /// Whether it is some spelling of `key`.
    pub(in crate::config) fn is(&self, key: &str) -> bool {
        spells(&self.key, key)
    }
}

/// Whether `written` is some spelling of `key`.
pub(in crate::config) fn spells(written: &str, key: &str) -> bool {
    let is_alias = |&(alias, meaning): &(&str, &str)| meaning == key && same_word(written, alias);
    same_word(written, key) || ALIASES.iter().any(is_alias)
}

/// The name in a statement that is a header, or was meant as one.
fn header_name<'a>(source: &'a str, statement: &Statement) -> Option<&'a str> {
    let bracket = source.trim_start().starts_with('[');
    if !bracket && statement.parsed.is_ok() {
        return None;
    }
    let code = statement::code(source);
    let name = code.trim_matches(|letter: char| !letter.is_alphanumeric());
    let unopened = code.ends_with(']') && !code.contains(['[', '=']) && !name.is_empty();
    (bracket || unopened || Table::named(name).is_some()).then_some(name)
}

fn tables_in(item: &Item) -> Vec<&dyn TableLike> {
    match item.as_array() {
        Some(list) if list.iter().all(Value::is_inline_table) => {
            let tables = list.iter().filter_map(Value::as_inline_table);
            tables.map(|table| table as &dyn TableLike).collect()
        }
        _ => item.as_table_like().into_iter().collect(),
    }
}
