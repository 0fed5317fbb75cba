//! A config's entries, grouped under their headers.

use std::ops::Range;

use super::statement::{self, Entry, Statement, comments, without_comment};
use super::{encoding::decode_text, mistake::Mistake, names::same_word, schema::ConfigTable};

/// Other spellings of keys.
const ALIASES: [(&str, &str); 3] = [("columns", "width"), ("cols", "width"), ("rows", "height")];

const NOT_UTF_8: &str = "this line is not UTF-8; save the file as UTF-8, and check the line";
const ZERO_BYTES: &str = "the file looks like UTF-16 with no byte order mark; save it as UTF-8";

pub(super) struct Document {
    /// In the file's order. The first has no name, and holds the entries above every header.
    pub(super) sections: Vec<Section>,
    /// Syntax errors, and text that did not decode. A file that has any is never written to.
    pub(super) unreadable: Vec<Mistake>,
    /// The lines of each statement in which some text did not decode, in order.
    undecoded_lines: Vec<usize>,
}

/// A header and its entries. A table may be spread over several sections.
#[derive(Default)]
pub(super) struct Section {
    /// In the player's spelling.
    pub(super) name: String,
    pub(super) table: Option<ConfigTable>,
    /// The header's line, or all the lines of an inline table.
    pub(super) header: Range<usize>,
    pub(super) entries: Vec<Entry>,
    /// Whether it is written with no header, as `game = { ... }` or `game.key = ...`.
    pub(super) is_inline: bool,
    /// Whether a syntax error may have cost it an entry.
    pub(super) has_syntax_error: bool,
}

impl Document {
    pub(super) fn parse(text: &str) -> Self {
        let mut document = Self {
            sections: vec![Section::default()],
            unreadable: Vec::new(),
            undecoded_lines: Vec::new(),
        };
        // Every line of such a file would be a mistake, and none of those would name the cause.
        if text.chars().take(2).any(|letter| letter == '\0') {
            document.unreadable.push(Mistake::at(1, ZERO_BYTES));
            return document;
        }
        // This is `None` under a header too broken to recognise, whose entries belong nowhere.
        let mut current = Some(0);
        for statement in statement::statements(&statement::with_plain_spaces(text)) {
            if let Some(line) = first_undecoded_line(&statement) {
                document.unreadable.push(Mistake::at(line, NOT_UTF_8));
                document.undecoded_lines.extend(statement.lines.clone());
            } else if let Err(error) = &statement.entries {
                document.unreadable.push(error.clone());
            }
            if let Some(name) = header_name(&statement) {
                let section = Section::new(name, statement.lines);
                let is_usable = statement.entries.is_ok() || section.table.is_some();
                current = is_usable.then_some(document.sections.len());
                document.sections.extend(is_usable.then_some(section));
            } else if let Some(current) = current {
                document.sections[current].has_syntax_error |= statement.entries.is_err();
                for entry in statement.entries.unwrap_or_default() {
                    match current {
                        0 if !entry.tables.is_empty() => document.add_inline(entry),
                        _ => document.sections[current].entries.push(entry),
                    }
                }
            }
        }
        document
    }

    pub(super) fn sections(&self, table: ConfigTable) -> impl Iterator<Item = &Section> {
        let all = self.sections.iter();
        all.filter(move |section| section.table == Some(table))
    }

    pub(super) fn is_undecoded(&self, line: usize) -> bool {
        self.undecoded_lines.binary_search(&line).is_ok()
    }

    fn add_inline(&mut self, outer: Entry) {
        for entries in outer.tables {
            // `difficulty.name` and `difficulty.width` describe one table between them.
            let is_dotted = outer.value.is_table() && entries.len() == 1;
            match self.sections.last_mut() {
                Some(last) if is_dotted && last.name == outer.key => last.entries.extend(entries),
                _ => self.sections.push(Section {
                    entries,
                    is_inline: true,
                    ..Section::new(&outer.key, outer.lines.clone())
                }),
            }
        }
    }
}

impl Section {
    fn new(name: &str, header: Range<usize>) -> Self {
        Self {
            name: name.to_owned(),
            table: ConfigTable::named(name),
            header,
            ..Self::default()
        }
    }

    pub(super) fn line(&self) -> usize {
        self.header.start
    }

    /// The line after its last entry.
    pub(super) fn end(&self) -> usize {
        let last = self.entries.last();
        last.map_or(self.header.end, |entry| entry.lines.end)
    }

    pub(super) fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| spells(&entry.key, key))
    }
}

/// The first line of any TOML file that has bytes which are not UTF-8, outside a comment.
pub(crate) fn encoding_mistake(file: &[u8]) -> Option<Mistake> {
    let text = statement::with_plain_spaces(&decode_text(file));
    let statements = statement::statements(&text);
    let line = statements.iter().find_map(first_undecoded_line)?;
    Some(Mistake::at(line, NOT_UTF_8))
}

/// Whether `written` is some spelling of `key`.
pub(super) fn spells(written: &str, key: &str) -> bool {
    let is_alias = |&(alias, meaning): &(&str, &str)| meaning == key && same_word(written, alias);
    same_word(written, key) || ALIASES.iter().any(is_alias)
}

/// The first line that has U+FFFD, unless every one is in a comment.
fn first_undecoded_line(statement: &Statement) -> Option<usize> {
    let count = |text: &str| text.matches(char::REPLACEMENT_CHARACTER).count();
    let mut lines = statement.lines.clone().zip(statement.text.lines());
    let (line, _) = lines.find(|(_, text)| count(text) > 0)?;
    (count(statement.text) > comments(statement.text).map(count).sum()).then_some(line)
}

/// The name in a statement that is a header, or was meant as one, such as `[pad` or `Pad:`.
fn header_name<'a>(statement: &Statement<'a>) -> Option<&'a str> {
    let code = without_comment(statement.text).trim_start();
    let name = code.trim_matches(|letter: char| !letter.is_alphanumeric());
    let is_unopened = code.ends_with(']') && !code.contains(['[', '=']) && !name.is_empty();
    let is_meant =
        statement.entries.is_err() && (is_unopened || ConfigTable::named(name).is_some());
    (code.starts_with(['[', '［']) || is_meant).then_some(name)
}
