//! Cuts a config into statements, each a header or a `key = value`, and parses them one by one.
//!
//! `toml` stops at a file's first error. Giving it one statement at a time makes a syntax error
//! cost only its own line, and lets a header or a key appear twice.

use std::fmt::Display;
use std::ops::Range;

use serde::Deserialize;
use toml::de::{DeString, DeTable, DeValue, Error, ValueDeserializer};
use toml::{Spanned, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;
use unicode_normalization::UnicodeNormalization;

use super::{mistake::Mistake, names, syntax_advice};

/// No config nests deeper. Stopping here keeps a file full of open brackets quick to read.
const DEEPEST: usize = 4;

pub(super) struct Statement<'a> {
    /// Whole lines, with their comments.
    pub(super) text: &'a str,
    /// Counted from 1.
    pub(super) lines: Range<usize>,
    pub(super) entries: Result<Vec<Entry>, Mistake>,
}

/// A key and its value.
pub(super) struct Entry {
    /// In the player's spelling.
    pub(super) key: String,
    pub(super) value: Value,
    pub(super) line: usize,
    /// The lines of the whole statement.
    pub(super) lines: Range<usize>,
    /// The entries of each table in the value, as in `sound = { mute = true }` or `sound.mute = true`.
    pub(super) tables: Vec<Vec<Entry>>,
}

impl Entry {
    /// The mistake of a wrong value. `fix` says what to write.
    pub(super) fn bad_value(&self, fix: impl Display) -> Mistake {
        let value = match &self.value {
            Value::String(text) => format!("\"{}\"", names::clean(text)),
            Value::Array(_) => "a list".to_owned(),
            Value::Table(_) => "a table".to_owned(),
            other => names::clean(&other.to_string()),
        };
        let key = names::clean(&self.key);
        Mistake::at(self.line, format!("{key} cannot be {value}; {fix}"))
    }
}

pub(super) fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut statements = Vec::new();
    let (mut rest, mut line) = (text, 1);
    while let Some(first) = rest.split_inclusive('\n').next() {
        let mut text = first;
        if !first.trim().is_empty() && !first.trim_start().starts_with('#') {
            text = &rest[..closed_length(rest).unwrap_or(first.len())];
            let entries = parse(text, line).or_else(|_| {
                let retyped = retyped(text);
                parse(&retyped, line).map_err(|error| {
                    text = &rest[..broken_length(rest)];
                    explain(&error, &retyped, text, line)
                })
            });
            statements.push(Statement {
                text,
                lines: line..line + text.lines().count(),
                entries,
            });
        }
        line += text.lines().count();
        rest = &rest[text.len()..];
    }
    statements
}

fn parse(statement: &str, first_line: usize) -> Result<Vec<Entry>, Error> {
    let line_ends = Vec::from_iter(statement.match_indices('\n').map(|(offset, _)| offset));
    let lines = first_line..first_line + statement.lines().count();
    let entry = |key: &Spanned<DeString>, value: &Spanned<DeValue>| {
        Ok::<_, Error>(Entry {
            key: key.get_ref().to_string(),
            value: Value::deserialize(ValueDeserializer::from(value.clone()))?,
            line: first_line + line_ends.partition_point(|&end| end < key.span().start),
            lines: lines.clone(),
            tables: Vec::new(),
        })
    };
    let mut entries = Vec::new();
    for (key, value) in DeTable::parse(statement)?.get_ref() {
        let mut outer = entry(key, value)?;
        let list = value.get_ref().as_array();
        let items = list.map_or(std::slice::from_ref(value), |list| list);
        for table in items.iter().filter_map(|item| item.get_ref().as_table()) {
            let mut pairs = Vec::from_iter(table);
            pairs.sort_by_key(|(key, _)| key.span().start);
            let inner = pairs.into_iter().map(|(key, value)| entry(key, value));
            outer.tables.push(inner.collect::<Result<_, _>>()?);
        }
        entries.push(outer);
    }
    Ok(entries)
}

/// Mends what TOML refuses outside quotes though its meaning is plain: `True`, and the full-width
/// digits and commas of East Asian keyboards.
fn retyped(statement: &str) -> String {
    let tokens = Source::new(statement).lex().map(|token| {
        let text = &statement[token.span().start()..token.span().end()];
        // A full-width `#` stays an error, because an edit would not know it for a comment.
        if token.kind() != TokenKind::Atom || text.contains('＃') {
            return text.to_owned();
        }
        let text: String = text.replace('、', ",").replace('。', ".").nfkc().collect();
        match text.to_lowercase() {
            switch if switch.ends_with("true") || switch.ends_with("false") => switch,
            _ => text,
        }
    });
    tokens.collect()
}

/// The length of the statement that `text` starts with, unless a bracket is never closed.
fn closed_length(text: &str) -> Option<usize> {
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

/// The length of a statement that does not parse. If its first line opens a list or a drawing, it
/// runs up to the next header or key, so that the lines between are not each a mistake too.
fn broken_length(text: &str) -> usize {
    let mut lines = text.split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let is_open = closed_length(first).is_none() || syntax_advice::opens_drawing(first);
    let continues = |line: &&str| {
        let line = without_comment(line).trim_start();
        let is_key = line.contains('=') && !line.starts_with(['{', '"', '\'']);
        is_open && first.contains('=') && !is_key && !line.starts_with('[')
    };
    first.len() + lines.take_while(continues).map(str::len).sum::<usize>()
}

/// `parsed` is the text that gave the error. It may run on past the `statement`, to the end of the
/// file, if a quote was left open.
fn explain(error: &Error, parsed: &str, statement: &str, first_line: usize) -> Mistake {
    let offset = error.span().map_or(0, |span| span.start);
    let before = parsed.get(..offset).filter(|_| offset < parsed.len());
    let lines_in = before.unwrap_or_default().matches('\n').count();
    let bad_line = statement.lines().enumerate().nth(lines_in);
    let (lines_in, bad_line) = bad_line.unwrap_or_default();
    let first = parsed.lines().next().unwrap_or_default();
    let is_unclosed = closed_length(statement).is_none();
    let fix = syntax_advice::for_characters(without_comment(bad_line))
        .or_else(|| syntax_advice::for_habits(first, without_comment(first).trim(), is_unclosed))
        .map_or_else(|| error.message().replace('\n', "; "), str::to_owned);
    Mistake::at(first_line + lines_in, format!("syntax error: {fix}"))
}

/// Text pasted from a web page has no-break spaces, which TOML refuses.
pub(super) fn with_plain_spaces(text: &str) -> String {
    text.replace(|it: char| it.is_whitespace() && !it.is_ascii(), " ")
}

/// The comments in a piece of TOML.
pub(super) fn comments(text: &str) -> impl Iterator<Item = &str> {
    let tokens = Source::new(text).lex();
    tokens
        .filter(|token| token.kind() == TokenKind::Comment)
        .map(|token| &text[token.span().start()..token.span().end()])
}

/// A piece of TOML without the comment and the white space at its end.
pub(super) fn without_comment(text: &str) -> &str {
    let text = text.trim_end();
    let code = comments(text).last().and_then(|it| text.strip_suffix(it));
    code.unwrap_or(text).trim_end()
}
