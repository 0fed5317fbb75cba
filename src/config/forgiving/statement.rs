//! Parses a config one statement at a time, so that a syntax error costs only its own line.

use std::ops::Range;

use toml_edit::{Document, TomlError};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::hints;
use crate::config::problem::Problem;

/// No config nests deeper. Stopping here keeps a file full of open brackets quick to read.
const DEEPEST: usize = 4;

/// A header or a `key = value`, on one line or several.
pub(super) struct Statement {
    pub(super) line: usize,
    /// Whole lines, with their comments and the last line's end.
    pub(super) span: Range<usize>,
    /// Spans in the table count from the start of the statement.
    pub(super) parsed: Result<toml_edit::Table, Problem>,
}

pub(super) fn statements(text: &str) -> Vec<Statement> {
    let text = &with_plain_spaces(text);
    let mut statements = Vec::new();
    let (mut start, mut line) = (0, 1);
    while let Some(first) = text[start..].split_inclusive('\n').next() {
        let rest = &text[start..];
        let mut length = first.len();
        if !first.trim().is_empty() && !first.trim_start().starts_with('#') {
            let whole = &rest[..extent(rest).unwrap_or(length)];
            let parsed = parse(whole);
            length = match parsed {
                Ok(_) => whole.len(),
                Err(_) => broken_extent(rest),
            };
            statements.push(Statement {
                line,
                span: start..start + length,
                parsed: parsed.map_err(|error| explain(&error, &rest[..length], line)),
            });
        }
        line += rest[..length].matches('\n').count();
        start += length;
    }
    statements
}

/// The comments in a piece of TOML.
pub(in crate::config) fn comments(text: &str) -> Vec<&str> {
    let plain = with_plain_spaces(text);
    let tokens = Source::new(&plain).lex();
    tokens
        .filter(|token| token.kind() == TokenKind::Comment)
        .map(|token| &text[token.span().start()..token.span().end()])
        .collect()
}

/// A line without its comment and outer spaces.
pub(super) fn code(line: &str) -> &str {
    let line = line.trim_end();
    let comment = line.contains('#').then(|| comments(line).pop()).flatten();
    comment
        .and_then(|it| line.strip_suffix(it))
        .unwrap_or(line)
        .trim()
}

/// Text pasted from a web page has no-break spaces, which TOML refuses. Each byte of one becomes
/// a plain space, so that every span stays true.
fn with_plain_spaces(text: &str) -> String {
    let mut plain = text.to_owned();
    let is_unusual = |letter: char| !letter.is_ascii() && letter.is_whitespace();
    for (start, space) in text.match_indices(is_unusual) {
        plain.replace_range(start..start + space.len(), &" ".repeat(space.len()));
    }
    plain
}

/// The length of the statement that `text` starts with, unless a bracket is never closed.
fn extent(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1);
            }
            TokenKind::Newline if depth == 0 => return Some(token.span().end()),
            _ if depth > DEEPEST => return None,
            _ => {}
        }
    }
    (depth == 0).then_some(text.len())
}

/// The length of a broken statement: its first line, and what looks like the rest of its list
/// or its drawing.
fn broken_extent(text: &str) -> usize {
    let mut lines = text.split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let mut length = first.len();
    if first.contains('=') && (extent(first).is_none() || hints::opens_drawing(first)) {
        let mut seen = length;
        for line in lines {
            seen += line.len();
            let line = code(line);
            let assignment = line.contains('=') && !line.starts_with(['{', '"', '\'']);
            if assignment || line.starts_with('[') {
                break;
            }
            if !line.is_empty() {
                length = seen;
            }
        }
    }
    length
}

fn parse(statement: &str) -> Result<toml_edit::Table, TomlError> {
    // TOML knows only `true` and `false`, but people also write `True` and `FALSE`.
    let mut statement = statement.to_owned();
    if let Some((key, value)) = statement.split_once('=') {
        let word = code(value);
        if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") {
            let start = key.len() + 1 + value.len() - value.trim_start().len();
            let word = start..start + word.len();
            statement[word].make_ascii_lowercase();
        }
    }
    Document::parse(statement).map(Document::into_table)
}

fn explain(error: &TomlError, statement: &str, first_line: usize) -> Problem {
    let offset = error.span().map_or(0, |span| span.start);
    let before = statement.get(..offset).filter(|_| offset < statement.len());
    let lines_in = before.unwrap_or_default().matches('\n').count();
    let line = code(statement.lines().nth(lines_in).unwrap_or_default());
    let first = statement.lines().next().unwrap_or_default();
    let hint = hints::for_letters(line)
        .or_else(|| {
            hints::for_shape(
                code(first),
                first.contains('#'),
                extent(statement).is_none(),
            )
        })
        .map_or_else(|| error.message().replace('\n', "; "), str::to_owned);
    Problem::at(first_line + lines_in, format!("syntax error: {hint}"))
}
