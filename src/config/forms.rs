//! The forms that values take in a clean table. Each error says what to write instead.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;
use toml::Value;

use super::names;
use crate::gfx::{CellSize, Role, Rotation, Theme};
use crate::grid::GridKind;
use crate::input::{Action, Bindings, Button, OpenOn};
use crate::rules::{FirstClick, QuestionMarks};
use crate::solver::Grade;

const WINDOW_SIDES: RangeInclusive<u32> = 240..=16384;
const LONGEST_SENTENCE: usize = 120;
pub(super) const MILLION: f64 = 1_000_000.0;

/// A setting with a few possible values.
pub(crate) trait Choice: Copy + PartialEq + Debug + 'static {
    const ALL: &[Self];

    /// A config writes a choice as the name of its variant, unless its type says otherwise.
    fn written(self) -> Value {
        format!("{self:?}").to_lowercase().into()
    }
}

impl Choice for bool {
    const ALL: &[Self] = &[true, false];

    fn written(self) -> Value {
        self.into()
    }
}

impl Choice for FirstClick {
    const ALL: &[Self] = &[Self::Opening, Self::Safe, Self::Unprotected];
}

impl Choice for QuestionMarks {
    const ALL: &[Self] = &[Self::Protect, Self::Open, Self::Off];
}

impl Choice for OpenOn {
    const ALL: &[Self] = &[Self::Release, Self::Press];
}

impl Choice for Grade {
    const ALL: &[Self] = &Grade::ALL;
}

impl Choice for GridKind {
    const ALL: &[Self] = &GridKind::ALL;
}

impl Choice for Rotation {
    const ALL: &[Self] = Self::VARIANTS;

    fn written(self) -> Value {
        self.degrees().into()
    }
}

/// `None` leaves the switch to the game.
impl Choice for Option<bool> {
    const ALL: &[Self] = &[Some(true), Some(false), None];

    fn written(self) -> Value {
        self.map_or("auto".into(), Value::from)
    }
}

pub(super) mod choice {
    use super::*;

    pub(crate) fn serialize<T: Choice, S: Serializer>(it: &T, to: S) -> Result<S::Ok, S::Error> {
        it.written().serialize(to)
    }

    pub(crate) fn deserialize<'a, T: Choice, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
        let value = Value::deserialize(from)?;
        let found = T::ALL.iter().find(|choice| choice.written() == value);
        found.copied().ok_or_else(|| {
            let words = Vec::from_iter(T::ALL.iter().map(|choice| choice.written().to_string()));
            Error::custom(format!("write {}", names::list(&words)))
        })
    }
}

pub(super) mod optional_choice {
    use super::*;

    pub(crate) fn serialize<T: Choice, S: Serializer>(
        it: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        it.map(T::written).serialize(to)
    }

    pub(crate) fn deserialize<'a, T: Choice, D: Deserializer<'a>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        choice::deserialize(from).map(Some)
    }
}

/// A whole number in a range that includes both its ends.
pub(super) struct Within<const LEAST: u32, const MOST: u32>;

impl<const LEAST: u32, const MOST: u32> Within<LEAST, MOST> {
    pub(super) fn whole<'a, T: TryFrom<u32>, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
        let number = u32::deserialize(from).ok();
        let within = number.filter(|number| (LEAST..=MOST).contains(number));
        let fix = || Error::custom(format!("write a whole number from {LEAST} to {MOST}"));
        within.and_then(|it| it.try_into().ok()).ok_or_else(fix)
    }

    /// Reads `20` or `"20%"`.
    pub(super) fn percent<'a, D: Deserializer<'a>>(from: D) -> Result<u8, D::Error> {
        let value = Value::deserialize(from)?;
        let percent = percentage(value.clone()).ok();
        let whole = percent.filter(|percent| percent.fract() == 0.0);
        Self::whole(whole.map_or(value, |it| Value::Integer(it as i64)))
            .map_err(|error| Error::custom(error.message()))
    }
}

/// Reads the number in `"25%"`.
pub(super) fn percentage<'a, D: Deserializer<'a>>(from: D) -> Result<f64, D::Error> {
    let text = String::deserialize(from)?;
    let number = text.strip_suffix('%').and_then(|it| it.trim().parse().ok());
    let finite = number.filter(|number: &f64| number.is_finite());
    finite.ok_or_else(|| Error::custom("write a share like \"25%\""))
}

/// A part of a whole, which is written as `"10%"` or `0.1`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "String")]
pub(super) struct Share {
    pub(super) per_million: u32,
}

impl TryFrom<Value> for Share {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let part = match value {
            Value::Float(part) => Some(part),
            // Any other whole number could be a count or a percentage.
            Value::Integer(0) | Value::Boolean(false) => Some(0.0),
            _ => percentage(value).ok().map(|percent| percent / 100.0),
        };
        let part = part.filter(|part| (0.0..=1.0).contains(part));
        let part = part.ok_or("write a share from \"0%\" to \"100%\", like \"10%\"")?;
        let per_million = (part * MILLION).round() as u32;
        Ok(Self { per_million })
    }
}

impl From<Share> for String {
    fn from(share: Share) -> Self {
        format!("{}%", f64::from(share.per_million) / (MILLION / 100.0))
    }
}

/// Reads one line of prose.
pub(super) fn sentence<'a, D: Deserializer<'a>>(from: D) -> Result<Option<String>, D::Error> {
    let text = String::deserialize(from).map_err(|_| Error::custom("write a line in quotes"))?;
    Ok(Some(names::one_line(&text, LONGEST_SENTENCE)).filter(|line| !line.is_empty()))
}

/// Reads the rows of an outline.
pub(super) fn drawing<'a, D: Deserializer<'a>>(from: D) -> Result<Option<String>, D::Error> {
    let fix = |_| Error::custom("draw it a row to a line, with \"\"\" above and below");
    String::deserialize(from).map(Some).map_err(fix)
}

/// Reads the name of a difficulty or a theme.
pub(super) fn name<'a, D: Deserializer<'a>>(from: D) -> Result<String, D::Error> {
    let name = String::deserialize(from).ok().map(|it| names::clean(&it));
    name.filter(|name| !name.is_empty())
        .ok_or_else(|| Error::custom("write a word or two in quotes"))
}

/// Reads `640x480`.
pub(crate) fn parse_window_size(text: &str) -> Result<(u32, u32), String> {
    let side = |side: &str| {
        let pixels = side.trim().parse().ok();
        pixels.filter(|pixels| WINDOW_SIDES.contains(pixels))
    };
    let sides = text.split_once(['x', 'X', '\u{d7}']);
    sides
        .and_then(|(width, height)| Some((side(width)?, side(height)?)))
        .ok_or_else(|| {
            let (least, most) = WINDOW_SIDES.into_inner();
            format!("write a size such as 640x480, with sides from {least} to {most}")
        })
}

/// `"640x480"`, or `"auto"` for `None`.
pub(super) mod window_size {
    use super::*;

    type Pixels = Option<(u32, u32)>;

    pub(crate) fn serialize<S: Serializer>(size: &Pixels, to: S) -> Result<S::Ok, S::Error> {
        let size = size.map(|(width, height)| format!("{width}x{height}"));
        to.serialize_str(size.as_deref().unwrap_or("auto"))
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Pixels, D::Error> {
        match String::deserialize(from).unwrap_or_default().as_str() {
            "auto" => Ok(None),
            text => parse_window_size(text).map(Some).map_err(Error::custom),
        }
    }
}

/// A number of pixels, or `"auto"` for `None`.
pub(super) mod cell_size {
    use super::*;

    type Pixels = Within<{ *CellSize::WIDTHS.start() as u32 }, { *CellSize::WIDTHS.end() as u32 }>;

    pub(crate) fn serialize<S: Serializer>(size: &Option<u32>, to: S) -> Result<S::Ok, S::Error> {
        size.map_or("auto".into(), Value::from).serialize(to)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<u32>, D::Error> {
        match Value::deserialize(from)? {
            Value::String(word) if word == "auto" => Ok(None),
            pixels => Pixels::whole(pixels)
                .map_err(|error| Error::custom(format!("{}, or \"auto\"", error.message()))),
        }
    }
}

/// One button is written as its name, and any other number as a list.
pub(super) fn buttons(buttons: &[impl Display]) -> Value {
    match buttons {
        [only] => only.to_string().into(),
        _ => Vec::from_iter(buttons.iter().map(ToString::to_string)).into(),
    }
}

impl<B: Button> Serialize for Bindings<B> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let entry = |&action: &Action| (action.to_string(), buttons(self.buttons(action)));
        to.collect_map(B::ACTIONS.iter().map(entry))
    }
}

impl Serialize for Theme {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let name = ("name".to_owned(), self.name.clone());
        let colour = |&role: &Role| (role.to_string(), self.palette[role].to_string());
        to.collect_map([name].into_iter().chain(Role::VARIANTS.iter().map(colour)))
    }
}
