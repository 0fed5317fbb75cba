//! Small changes to a config's text that leave every other character, and every comment, alone.

use std::ops::Range;

use super::forgiving::{Entry, Outline, Section, comments, spells};
use super::schema::Table;

/// A text in which one table is being changed, and an outline that is kept true to it.
pub(super) struct Draft {
    text: String,
    outline: Outline,
    table: Table,
}

/// Some of the text, and what takes its place.
type Splice = (Range<usize>, String);

impl Draft {
    pub(super) fn new(mut text: String, table: Table) -> Self {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let outline = Outline::of(&text);
        let mut draft = Self {
            text,
            outline,
            table,
        };
        draft.spell_out();
        draft
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }

    pub(super) fn sections(&self) -> Vec<&Section> {
        self.outline.sections(self.table).collect()
    }

    /// Sets a key in whichever section has it, or else in the first.
    pub(super) fn set(&mut self, key: &str, value: &str) {
        if self.sections().is_empty() {
            self.add_section();
        }
        let sections = self.sections();
        let holder = sections.iter().position(|it| it.entry(key).is_some());
        self.set_in(holder.unwrap_or(0), key, value);
    }

    /// Sets a key in the `nth` section.
    pub(super) fn set_in(&mut self, nth: usize, key: &str, value: &str) {
        let section = self.sections()[nth];
        let Some(entry) = section.entry(key) else {
            let place = self.below_example(section, key).unwrap_or(section.end());
            return self.splice(vec![(place..place, format!("{key} = {value}\n"))]);
        };
        let (start, old) = (entry.span.start, entry.value_span.clone());
        let comments = (start..start, self.comments_of(&old));
        self.splice(vec![comments, (old, value.to_owned())]);
    }

    /// Removes the entries of the `nth` section that are `unwanted`.
    pub(super) fn remove_in(&mut self, nth: usize, unwanted: impl Fn(&Entry) -> bool) {
        let entries = self.sections()[nth].entries.iter();
        let entries = entries.filter(|entry| unwanted(entry));
        self.splice(entries.map(|entry| self.removal(&entry.span)).collect());
    }

    /// Adds an empty section after the last one of the table, or else at the end, and numbers it.
    pub(super) fn add_section(&mut self) -> usize {
        let sections = self.sections();
        // Sapper reads `[difficulty]` twice over, but other tools would not.
        let mut splices: Vec<Splice> = sections.iter().filter_map(|it| self.doubled(it)).collect();

        let place = sections.last().map_or(self.text.len(), |last| last.end());
        let gap = if place == 0 { "" } else { "\n" };
        splices.push((place..place, format!("{gap}{}\n", self.table.header())));
        self.splice(splices);
        self.sections().len() - 1
    }

    /// Removes the sections with these ascending numbers.
    pub(super) fn remove_sections(&mut self, numbers: &[usize]) {
        for &nth in numbers.iter().rev() {
            self.remove_in(nth, |_| true);
            let (mut header, comment) = self.removal(&self.sections()[nth].header);
            if comment.is_empty() && self.text[..header.start].ends_with("\n\n") {
                header.start -= 1;
            }
            self.splice(vec![(header, comment)]);
        }
    }

    /// Rewrites a table that is in shorthand with headers, so that every entry has its own line.
    fn spell_out(&mut self) {
        let all = &self.outline.sections;
        let mut statements = Vec::new();
        let mut blocks = String::new();
        for section in self.sections().into_iter().filter(|it| it.shorthand) {
            statements.push(section.header.clone());
            blocks += &format!("\n{}\n", self.table.header());
            for entry in &section.entries {
                statements.push(entry.span.clone());
                let key = toml_edit::Key::new(entry.key.as_str());
                blocks += &format!("{key} = {}\n", &self.text[entry.value_span.clone()]);
            }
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
