//! Reads values as people write them. An error says what to write instead.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml_edit::Value;
use toml_writer::{ToTomlValue, TomlStringBuilder};
use unicode_normalization::UnicodeNormalization;

use super::Problem;
use super::names::{self, same_word};
use super::outline::Entry;

const WINDOW_SIDES: RangeInclusive<u32> = 240..=16384;

/// A setting with a few named values.
pub(super) trait Choice: Copy + PartialEq + 'static {
    const NAMES: &[(&str, Self)];

    fn read(value: &Value) -> Result<Self, String> {
        let word = match value.as_bool() {
            Some(false) => "off".to_owned(),
            _ => text(value).unwrap_or_default(),
        };
        let found = Self::NAMES.iter().find(|(name, _)| same_word(name, &word));
        found.map(|&(_, choice)| choice).ok_or_else(|| {
            let all: Vec<String> = Self::NAMES.iter().map(|(name, _)| quoted(name)).collect();
            format!("write {}", names::list(&all))
        })
    }

    fn written(self) -> String {
        let found = Self::NAMES.iter().find(|&&(_, choice)| choice == self);
        quoted(found.expect("every choice has a name").0)
    }
}

impl Entry {
    /// Reads the value, and turns a fix into a whole problem.
    pub(super) fn read<T>(
        &self,
        reader: impl FnOnce(&Value) -> Result<T, String>,
    ) -> Result<T, Problem> {
        reader(&self.value).map_err(|fix| self.rejected(fix))
    }

    pub(super) fn rejected(&self, fix: impl Display) -> Problem {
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

/// Any single value as text, so that quotes around a number or a switch make no difference.
/// Nor do the full-width letters of East Asian keyboards.
pub(super) fn text(value: &Value) -> Option<String> {
    Some(match value {
        Value::String(text) => text.value().trim().nfkc().collect(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(switch) => switch.value().to_string(),
        Value::Datetime(date) => date.value().to_string(),
        Value::Array(_) | Value::InlineTable(_) => return None,
    })
}

/// The name of a difficulty or a theme.
pub(super) fn name(value: &Value) -> Result<String, String> {
    let name = value
        .as_str()
        .map(names::clean)
        .or_else(|| text(value).map(|it| names::clean(&it)));
    name.filter(|name| !name.is_empty())
        .ok_or_else(|| "write a word or two in quotes".to_owned())
}

pub(super) fn switch(value: &Value) -> Result<bool, String> {
    match text(value).unwrap_or_default().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("write true or false".to_owned()),
    }
}

pub(super) fn is_auto(value: &Value) -> bool {
    text(value).is_some_and(|word| same_word(&word, "auto"))
}

pub(super) fn number(value: &Value) -> Option<f64> {
    decimal(&text(value)?)
}

/// The number in `"25%"`.
pub(super) fn percentage(value: &Value) -> Option<f64> {
    decimal(text(value)?.strip_suffix('%')?)
}

fn decimal(text: &str) -> Option<f64> {
    let number = text.trim().parse::<f64>().ok();
    number.filter(|number| number.is_finite())
}

pub(super) fn whole(number: Option<f64>, range: RangeInclusive<u32>) -> Result<u32, String> {
    let (least, most) = range.into_inner();
    number
        .filter(|number| number.fract() == 0.0)
        .filter(|number| (f64::from(least)..=f64::from(most)).contains(number))
        .map(|number| number as u32)
        .ok_or_else(|| format!("write a whole number from {least} to {most}"))
}

/// Reads `640x480`.
pub(crate) fn parse_window_size(text: &str) -> Result<(u32, u32), String> {
    let side = |side: &str| {
        side.trim()
            .parse()
            .ok()
            .filter(|n| WINDOW_SIDES.contains(n))
    };
    let sides = text.split_once(['x', 'X', '\u{d7}']);
    sides
        .and_then(|(width, height)| Some((side(width)?, side(height)?)))
        .ok_or_else(|| {
            let (least, most) = WINDOW_SIDES.into_inner();
            format!("write a size such as 640x480, with sides from {least} to {most}")
        })
}

/// Always in double quotes, the only kind of TOML string that can hold any character.
pub(super) fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}
