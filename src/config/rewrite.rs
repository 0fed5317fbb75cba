//! Small changes to a config's text that leave every other character, and every comment, alone.

use std::fmt::Display;
use std::ops::Range;

use super::forgiving::{Entry, Outline, Section, comments, spells};
use super::schema::Table;

/// A text, and an outline that is kept true to it.
pub(super) struct Draft {
    text: String,
    outline: Outline,
}

/// Some of the text, and what takes its place.
type Splice = (Range<usize>, String);

impl Draft {
    /// Readies `text` for changes to `table`.
    pub(super) fn new(mut text: String, table: Table) -> Self {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let outline = Outline::of(&text);
        let mut draft = Self { text, outline };
        draft.spell_out(table);
        draft
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }

    pub(super) fn sections(&self, table: Table) -> Vec<&Section> {
        self.outline.sections(table).collect()
    }

    /// Sets a key in whichever section of `table` has it, or else in the first.
    pub(super) fn set(&mut self, table: Table, key: &str, value: &str) {
        let sections = self.sections(table);
        if sections.is_empty() {
            return self.add_section(table, [(key, value)]);
        }
        let holder = sections.iter().position(|it| it.entry(key).is_some());
        self.set_in(table, holder.unwrap_or(0), key, value);
    }

    /// Sets a key in the `nth` section of `table`.
    pub(super) fn set_in(&mut self, table: Table, nth: usize, key: &str, value: &str) {
        let section = self.sections(table)[nth];
        self.splice(match section.entry(key) {
            Some(entry) => {
                let inside = self.comments_of(&entry.value_span);
                let before = entry.span.start..entry.span.start;
                vec![
                    (before, inside),
                    (entry.value_span.clone(), value.to_owned()),
                ]
            }
            None => {
                let place = self.below_example(section, key).unwrap_or(section.end());
                vec![(place..place, format!("{key} = {value}\n"))]
            }
        });
    }

    /// Removes the entries of the `nth` section of `table` that are `unwanted`.
    pub(super) fn remove_in(
        &mut self,
        table: Table,
        nth: usize,
        unwanted: impl Fn(&Entry) -> bool,
    ) {
        let entries = self.sections(table)[nth].entries.iter();
        let entries = entries.filter(|entry| unwanted(entry));
        self.splice(entries.map(|entry| self.removal(&entry.span)).collect());
    }

    /// Adds a section after the last one of its table, or else at the end.
    pub(super) fn add_section(
        &mut self,
        table: Table,
        entries: impl IntoIterator<Item = (impl Display, impl Display)>,
    ) {
        let sections = self.sections(table);
        // Sapper reads `[difficulty]` twice over, but other tools would not.
        let mut splices: Vec<Splice> = sections.iter().filter_map(|it| self.doubled(it)).collect();

        let place = sections.last().map_or(self.text.len(), |last| last.end());
        let gap = if place == 0 { "" } else { "\n" };
        splices.push((place..place, format!("{gap}{}", block(table, entries))));
        self.splice(splices);
    }

    pub(super) fn remove_section(&mut self, table: Table, nth: usize) {
        let section = self.sections(table)[nth];
        let (mut header, comment) = self.removal(&section.header);
        if comment.is_empty() && self.text[..header.start].ends_with("\n\n") {
            header.start -= 1;
        }
        let entries = section.entries.iter().map(|it| self.removal(&it.span));
        self.splice([(header, comment)].into_iter().chain(entries).collect());
    }

    /// Rewrites a table that is in shorthand with headers, so that every entry has its own line.
    fn spell_out(&mut self, table: Table) {
        let all = &self.outline.sections;
        let mut statements = Vec::new();
        let mut blocks = String::new();
        for section in self.outline.sections(table).filter(|it| it.shorthand) {
            let entries = section.entries.iter();
            statements.push(section.header.clone());
            statements.extend(entries.clone().map(|entry| entry.span.clone()));
            let entries = entries.map(|entry| {
                let key = toml_edit::Key::new(entry.key.as_str());
                (key, &self.text[entry.value_span.clone()])
            });
            blocks.extend(["\n", &block(table, entries)]);
        }
        if statements.is_empty() {
            return;
        }
        statements.dedup();
        // A header ends the top of the file, so it must come after everything else there.
        let top = all.iter().filter(|section| section.shorthand);
        let place = top.chain(&all[..1]).map(Section::end).max().unwrap_or(0);
        let removals = statements.iter().map(|span| self.removal(span));
        self.splice(removals.chain([(place..place, blocks)]).collect());
    }

    /// Turns `[name]` into `[[name]]`.
    fn doubled(&self, section: &Section) -> Option<Splice> {
        let header = &self.text[section.header.clone()];
        let (inside, rest) = header.trim_start().strip_prefix('[')?.split_once(']')?;
        (!inside.starts_with('[')).then(|| (section.header.clone(), format!("[[{inside}]]{rest}")))
    }

    /// The place just below `# key = ...` in a section, as the starter file has for every key.
    fn below_example(&self, section: &Section, key: &str) -> Option<usize> {
        let mut end = section.header.end;
        for line in self.text[end..].split_inclusive('\n') {
            end += line.len();
            let example = line.trim_start().strip_prefix('#');
            // The next header ends the search, even one that is commented out.
            if example.unwrap_or(line).trim_start().starts_with('[') {
                return None;
            }
            let name = example.and_then(|example| example.split_once('='));
            let inside_entry = |entry: &Entry| entry.span.contains(&(end - 1));
            if name.is_some_and(|(name, _)| spells(name, key)) {
                return (!section.entries.iter().any(inside_entry)).then_some(end);
            }
        }
        None
    }

    fn removal(&self, lines: &Range<usize>) -> Splice {
        (lines.clone(), self.comments_of(lines))
    }

    /// The comments in a span, each on a line of its own.
    fn comments_of(&self, span: &Range<usize>) -> String {
        let comments = comments(&self.text[span.clone()]).into_iter();
        comments.flat_map(|comment| [comment, "\n"]).collect()
    }

    /// `splices` are in order, and do not overlap.
    fn splice(&mut self, splices: Vec<Splice>) {
        for (span, replacement) in splices.into_iter().rev() {
            self.text.replace_range(span, &replacement);
        }
        self.outline = Outline::of(&self.text);
    }
}

/// A header and its entries.
fn block(table: Table, entries: impl IntoIterator<Item = (impl Display, impl Display)>) -> String {
    let mut block = table.header() + "\n";
    let entries = entries.into_iter();
    block.extend(entries.map(|(key, value)| format!("{key} = {value}\n")));
    block
}
