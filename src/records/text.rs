//! What the readers of all formats share.

use std::fmt::Display;

use crate::config::clean_name;

/// Why some bytes are not a board, a game or a position, and where if that is known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct FormatError(String);

impl FormatError {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

/// A line that is not blank, without the space around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    // DOS ends a file with Ctrl-Z, and joining files leaves byte order marks inside.
    let is_padding = |letter: char| letter.is_whitespace() || matches!(letter, '\x1a' | '\u{feff}');
    let all = text.lines().zip(1..).map(move |(text, number)| Line {
        number,
        text: text.trim_matches(is_padding),
    });
    all.filter(|line| !line.text.is_empty())
}

/// A text with an index of its lines, so that finding many places in it does not scan it for each.
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    line_ends: Vec<usize>,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let line_ends = text.match_indices('\n').map(|(end, _)| end).collect();
        Self { text, line_ends }
    }

    /// The place of the byte at `offset`, with no text.
    pub(super) fn line_at(&self, offset: usize) -> Line<'static> {
        Line {
            number: self.line_ends.partition_point(|&end| end < offset) + 1,
            text: "",
        }
    }
}

/// Text that is copied from a web page has spaces that TOML does not know.
pub(super) fn with_plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

impl Line<'_> {
    pub(super) fn error(self, cause: impl Display) -> FormatError {
        FormatError(format!("line {}: {cause}", self.number))
    }
}

/// A piece of a file, fit to appear in a message.
pub(super) fn quote(text: &str) -> String {
    let start: String = text.chars().take(100).collect();
    format!("\"{}\"", clean_name(&start))
}
