//! The clean values that a typed one could mean.

use std::fmt::Display;

use toml::Value as Clean;
use toml_edit::Value;
use unicode_normalization::UnicodeNormalization;

use super::outline::Entry;
use crate::config::{names, problem::Problem};

impl Entry {
    /// Gives the value to `take` in one reading after another, until it takes one.
    pub(in crate::config) fn read<T>(
        &self,
        take: impl Fn(Clean) -> Result<T, toml::de::Error>,
    ) -> Result<T, Problem> {
        let (first, others) = readings(&self.value);
        take(first).or_else(|error| {
            // A plain `bool` is the one type that cannot word its own fix.
            let fix = match error.message() {
                fix if fix.ends_with("expected a boolean") => "write true or false",
                fix => fix,
            };
            let taken = others.into_iter().find_map(|other| take(other).ok());
            taken.ok_or_else(|| self.rejected(fix))
        })
    }

    pub(in crate::config) fn rejected(&self, fix: impl Display) -> Problem {
        let value = match &self.value {
            Value::String(text) => format!("\"{}\"", names::clean(text.value())),
            Value::Array(_) => "a list".to_owned(),
            Value::InlineTable(_) => "a table".to_owned(),
            other => names::clean(&text(other).unwrap_or_default()),
        };
        let key = names::clean(&self.key);
        Problem::at(self.line, format!("{key} cannot be {value}; {fix}"))
    }
}

/// The most literal reading, and then the others.
fn readings(value: &Value) -> (Clean, Vec<Clean>) {
    let Some(text) = text(value) else {
        return (Clean::Array(Vec::new()), Vec::new());
    };
    let number = text.parse().ok().filter(|it: &f64| it.is_finite());
    let number = number.map(|number| match number.fract() {
        0.0 => Clean::Integer(number as i64),
        _ => Clean::Float(number),
    });
    let switch = match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true.into()),
        "false" | "no" | "off" | "0" => Some(false.into()),
        _ => None,
    };
    let word = match value.as_bool() {
        Some(false) => "off".to_owned(),
        _ => names::letters(&text).collect(),
    };
    // Dropping a dash from anything but a word would turn `-5%` into `5%`.
    let word = word.chars().all(char::is_alphabetic).then(|| word.into());
    let first = match value {
        Value::String(typed) => typed.value().as_str().into(),
        Value::Integer(number) => (*number.value()).into(),
        Value::Boolean(switch) => (*switch.value()).into(),
        _ => text.as_str().into(),
    };
    let others = [Some(text.into()), number, switch, word];
    (first, others.into_iter().flatten().collect())
}

/// Any single value as text, so that quotes around a number or a switch make no difference.
/// Nor do the full-width letters of East Asian keyboards.
pub(in crate::config) fn text(value: &Value) -> Option<String> {
    Some(match value {
        Value::String(text) => text.value().trim().nfkc().collect(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(switch) => switch.value().to_string(),
        Value::Datetime(date) => date.value().to_string(),
        Value::Array(_) | Value::InlineTable(_) => return None,
    })
}
