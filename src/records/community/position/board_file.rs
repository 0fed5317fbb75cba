//! A board file: the keys `name`, `grid`, `wrap` and `cells`, in TOML or as one line of JSON.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::drawing::{self, Drawing};
use crate::config::clean_name;
use crate::play::Layout;
use crate::records::text::{FormatError, Line, Source, lines, quote, with_plain_spaces};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardFile {
    pub(crate) name: Option<String>,
    pub(crate) layout: Layout,
}

const KEYS: [&str; 4] = ["name", "grid", "wrap", "cells"];
/// The tallest board, as a list of rows with a comment on each, has about 7,000.
const MOST_TOKENS: usize = 20_000;
const CELLS_EXAMPLE: &str = r#"write cells = """, then a line for each row, and then """"#;

/// This is what `sapper generate --json` prints.
#[derive(Deserialize)]
struct JsonBoard {
    name: Option<String>,
    grid: Option<String>,
    #[serde(default)]
    wrap: bool,
    cells: Vec<String>,
}

impl BoardFile {
    pub(in crate::records) fn recognises(text: &str) -> bool {
        let has_key = |line: Line| {
            let key = line.text.split_once('=').map(|(key, _)| key.trim_end());
            KEYS.iter()
                .any(|it| key.is_some_and(|key| it.eq_ignore_ascii_case(key)))
        };
        (is_json(text) && text.contains("\"cells\"")) || lines(text).any(has_key)
    }

    pub(in crate::records) fn read(text: &str) -> Result<Self, FormatError> {
        let text = &with_plain_spaces(text);
        let source = &Source::new(text);
        if is_json(text) {
            return Self::from_json(source);
        }
        check_length(source)?;
        let table = DeTable::parse(text).map_err(|error| {
            let line = source.line_at(error.span().map_or(0, |span| span.start));
            line.error(format!(
                "{}; a board file has lines such as grid = \"hex\", and its cells between \"\"\"",
                error.message()
            ))
        })?;
        for key in table.get_ref().keys() {
            if let Some(meant) = misspelt_key(key.get_ref()) {
                let (line, found) = (source.line_at(key.span().start), quote(key.get_ref()));
                return Err(line.error(format!("{found} is not a key; did you mean {meant}?")));
            }
        }
        Self::from_table(source, table.get_ref())
    }

    /// Reads any table of `source` that has a board's keys, and leaves its other keys alone.
    pub(in crate::records) fn from_table(
        source: &Source,
        table: &DeTable,
    ) -> Result<Self, FormatError> {
        let find = |wanted: &str| {
            let mut entries = table.iter();
            let found = entries.find(|(key, _)| key.get_ref().eq_ignore_ascii_case(wanted));
            found.map(|(_, value)| value)
        };
        let place = |value: &Spanned<DeValue>| source.line_at(value.span().start);
        let text = |key: &str, example: &str| {
            let fix = format!("{key} is text in quotes, such as {key} = \"{example}\"");
            find(key)
                .map(|value| text_of(source, value, &fix))
                .transpose()
        };
        let wrap = match find("wrap").map(|value| (value.get_ref().as_bool(), place(value))) {
            Some((None, line)) => return Err(line.error("wrap is true or false, with no quotes")),
            Some((Some(true), line)) => Some(line),
            Some((Some(false), _)) | None => None,
        };
        let cells = find("cells").ok_or_else(|| {
            let start = table.keys().map(|key| key.span().start).min();
            let line = source.line_at(start.unwrap_or(0));
            line.error(format!("the board has no cells; {CELLS_EXAMPLE}"))
        })?;
        let drawing = Drawing {
            grid: text("grid", "hex")?,
            wrap,
            cells: place(cells),
            rows: rows_of(source, cells)?,
        };
        Self::new(text("name", "First steps")?.map(|it| it.text), &drawing)
    }

    fn from_json(source: &Source) -> Result<Self, FormatError> {
        let text = source.text;
        let mut boards = serde_json::Deserializer::from_str(text).into_iter::<JsonBoard>();
        let board = boards.next().transpose().map_err(FormatError::new)?;
        let board = board.ok_or_else(|| FormatError::new("the file is empty"))?;
        let rest = text[boards.byte_offset()..].trim_start();
        if !rest.is_empty() {
            let line = source.line_at(text.len() - rest.len());
            return Err(line.error("a file holds one board; give each line a file of its own"));
        }
        let start = text.len() - text.trim_start().len();
        let first = source.line_at(start);
        let line = |text| Line { text, ..first };
        let drawing = Drawing {
            grid: board.grid.as_deref().map(line),
            wrap: board.wrap.then_some(first),
            cells: first,
            rows: board.cells.iter().map(|row| line(row)).collect(),
        };
        Self::new(board.name.as_deref(), &drawing)
    }

    fn new(name: Option<&str>, drawing: &Drawing) -> Result<Self, FormatError> {
        Ok(Self {
            name: name.map(clean_name).filter(|name| !name.is_empty()),
            layout: drawing.layout()?,
        })
    }

    pub(in crate::records) fn write(&self) -> String {
        let shape = self.layout.field.shape();
        let name = self.name.as_deref().map(toml::Value::from);
        format!(
            "{}grid = \"{}\"\nwrap = {}\ncells = \"\"\"\n{}\"\"\"\n",
            name.map(|it| format!("name = {it}\n")).unwrap_or_default(),
            shape.kind().name(),
            shape.wraps(),
            drawing::rows(&self.layout)
        )
    }
}

/// A parsed key or value can take hundreds of times its bytes, so the file's size is no bound on
/// memory. Counting tokens takes none.
fn check_length(source: &Source) -> Result<(), FormatError> {
    match toml_parser::Source::new(source.text).lex().nth(MOST_TOKENS) {
        Some(token) => Err(source.line_at(token.span().start()).error(format!(
            "there are far more keys and values than a board has; {CELLS_EXAMPLE}"
        ))),
        None => Ok(()),
    }
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// A board may have other keys, as a puzzle does. But a misspelling of one of its own keys would
/// silently give another board, so that is refused.
fn misspelt_key(key: &str) -> Option<&'static str> {
    let key = key.to_ascii_lowercase();
    let is_near = |known: &&str| key.starts_with(known) || strsim::osa_distance(&key, known) == 1;
    let near = KEYS.into_iter().find(is_near);
    near.filter(|&known| known != key)
}

fn text_of<'a>(
    source: &Source,
    value: &'a Spanned<DeValue>,
    fix: &str,
) -> Result<Line<'a>, FormatError> {
    let line = source.line_at(value.span().start);
    let text = value.get_ref().as_str().ok_or_else(|| line.error(fix))?;
    Ok(Line { text, ..line })
}

/// The rows are the lines of one string, or a list of strings as in JSON.
fn rows_of<'a>(source: &Source, cells: &'a Spanned<DeValue>) -> Result<Vec<Line<'a>>, FormatError> {
    let fix = format!("cells is text; {CELLS_EXAMPLE}");
    if let Some(list) = cells.get_ref().as_array() {
        return list.iter().map(|row| text_of(source, row, &fix)).collect();
    }
    let whole = text_of(source, cells, &fix)?;
    // TOML drops a line end that comes straight after the opening quotes.
    let written = source.text[cells.span()].trim_start_matches(['"', '\'']);
    let first = whole.number + usize::from(written.starts_with(['\n', '\r']));
    let placed = lines(whole.text).map(|row| Line {
        number: first + row.number - 1,
        ..row
    });
    Ok(placed.collect())
}
