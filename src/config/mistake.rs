//! Mistakes in a config, told so that the player can fix them.

use std::fmt::Display;

use toml::Value;

use super::{names, statement::Entry};

/// A mistake. The part that it spoils keeps its default.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub(crate) struct Mistake {
    /// Lines count from 1. A mistake in the file as a whole has none.
    pub(crate) line: Option<usize>,
    /// The cause and the fix, short enough for a handheld's screen.
    pub(crate) message: String,
}

impl Mistake {
    pub(super) fn at(line: usize, message: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            message: message.into(),
        }
    }

    /// An entry's value is wrong, and `fix` says what to write.
    pub(super) fn bad_value(entry: &Entry, fix: impl Display) -> Self {
        let value = match &entry.value {
            Value::String(text) => format!("\"{}\"", names::clean(text)),
            Value::Array(_) => "a list".to_owned(),
            Value::Table(_) => "a table".to_owned(),
            other => names::clean(&other.to_string()),
        };
        let key = names::clean(&entry.key);
        Self::at(entry.line, format!("{key} cannot be {value}; {fix}"))
    }

    pub(crate) fn with_file(message: impl Into<String>) -> Self {
        Self {
            line: None,
            message: message.into(),
        }
    }

    /// `file:line: message`, which editors and terminals can follow.
    pub(crate) fn located(&self, file: &str) -> String {
        match self.line {
            Some(line) => format!("{file}:{line}: {}", self.message),
            None => format!("{file}: {}", self.message),
        }
    }
}
