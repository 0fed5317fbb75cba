//! How each kind of value may be written. Each error says what to write instead.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;
use toml::Value;
use unicode_normalization::UnicodeNormalization;

use super::names;
use crate::gfx::{CellSize, Rgb, Role, Rotation, Theme};
use crate::grid::GridKind;
use crate::input::{Action, Bindings, Button, OpenOn};
use crate::rules::{FirstClick, QuestionMarks};
use crate::solver::Grade;

const WINDOW_SIDES: RangeInclusive<u32> = 240..=16384;
const LONGEST_SENTENCE: usize = 120;
pub(super) const MILLION: f64 = 1_000_000.0;

/// Other spellings of values, each with its canonical one.
const SYNONYMS: [(&[&str], &str); 5] = [
    (&["yes", "on", "1"], "true"),
    (&["no", "off", "0"], "false"),
    (&["hexagon", "hexagons", "hexagonal", "hexes"], "hex"),
    (&["squares"], "square"),
    (&["knights"], "knight"),
];

/// Any single value as text, so that quotes around a number or a switch make no difference.
/// Nor do the full-width letters of East Asian keyboards.
pub(super) fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().nfkc().collect()),
        Value::Float(number) => Some(number.to_string()),
        Value::Array(_) | Value::Table(_) => None,
        other => Some(other.to_string()),
    }
}

/// Reads `25`, `25.0` or `"25"`.
pub(super) fn number(value: &Value) -> Option<f64> {
    let number: f64 = text(value)?.parse().ok()?;
    number.is_finite().then_some(number)
}

/// Reads the number in `"25%"`.
pub(super) fn percentage(value: &Value) -> Option<f64> {
    number(&text(value)?.strip_suffix('%')?.into())
}

/// One spelling for all the ways to write a word, a switch or a number.
fn canonical(value: &Value) -> Option<String> {
    let word = match number(value) {
        Some(number) => number.to_string(),
        None => names::letters(&text(value)?).collect(),
    };
    let synonym = SYNONYMS.iter().find(|(all, _)| all.contains(&&*word));
    Some(synonym.map_or(word, |&(_, meant)| meant.to_owned()))
}

fn is_auto(value: &Value) -> bool {
    canonical(value).is_some_and(|word| word == "auto")
}

/// A setting with a few possible values.
pub(crate) trait EnumSetting: Copy + PartialEq + Debug + 'static {
    const ALL: &[Self];

    /// A config writes each as the name of its variant, unless its type says otherwise.
    fn written(self) -> Value {
        format!("{self:?}").to_lowercase().into()
    }
}

impl EnumSetting for bool {
    const ALL: &[Self] = &[true, false];

    fn written(self) -> Value {
        self.into()
    }
}

impl EnumSetting for FirstClick {
    const ALL: &[Self] = &[Self::Opening, Self::Safe, Self::Unprotected];
}

impl EnumSetting for QuestionMarks {
    const ALL: &[Self] = &[Self::Protect, Self::Open, Self::Off];
}

impl EnumSetting for OpenOn {
    const ALL: &[Self] = &[Self::Release, Self::Press];
}

impl EnumSetting for Grade {
    const ALL: &[Self] = &Grade::ALL;
}

impl EnumSetting for GridKind {
    const ALL: &[Self] = &GridKind::ALL;
}

impl EnumSetting for Rotation {
    const ALL: &[Self] = Self::VARIANTS;

    fn written(self) -> Value {
        self.degrees().into()
    }
}

/// `None` leaves the switch to the game.
impl EnumSetting for Option<bool> {
    const ALL: &[Self] = &[Some(true), Some(false), None];

    fn written(self) -> Value {
        self.map_or("auto".into(), Value::from)
    }
}

/// An [`EnumSetting`], for `#[serde(with)]`.
pub(super) mod one_of {
    use super::*;

    pub(crate) fn serialize<T: EnumSetting, S: Serializer>(
        it: &T,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        it.written().serialize(to)
    }

    pub(crate) fn deserialize<'a, T: EnumSetting, D: Deserializer<'a>>(
        from: D,
    ) -> Result<T, D::Error> {
        let word = canonical(&Value::deserialize(from)?);
        let found = T::ALL.iter().find(|it| canonical(&it.written()) == word);
        found.copied().ok_or_else(|| {
            let words = Vec::from_iter(T::ALL.iter().map(|it| it.written().to_string()));
            Error::custom(format!("write {}", names::list(&words)))
        })
    }
}

/// The same for a key that may be left out.
pub(super) mod optional_one_of {
    use super::*;

    pub(crate) fn serialize<T: EnumSetting, S: Serializer>(
        it: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        it.map(T::written).serialize(to)
    }

    pub(crate) fn deserialize<'a, T: EnumSetting, D: Deserializer<'a>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        one_of::deserialize(from).map(Some)
    }
}

/// A whole number in a range that includes both its ends.
pub(super) struct Within<const LEAST: u32, const MOST: u32>;

impl<const LEAST: u32, const MOST: u32> Within<LEAST, MOST> {
    pub(super) fn whole<'a, T: TryFrom<u32>, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
        let range = f64::from(LEAST)..=f64::from(MOST);
        let number = number(&Value::deserialize(from)?);
        let within = number.filter(|it| it.fract() == 0.0 && range.contains(it));
        let fix = || Error::custom(format!("write a whole number from {LEAST} to {MOST}"));
        within
            .and_then(|it| (it as u32).try_into().ok())
            .ok_or_else(fix)
    }

    /// Reads `20` or `"20%"`.
    pub(super) fn percent<'a, D: Deserializer<'a>>(from: D) -> Result<u8, D::Error> {
        let value = Value::deserialize(from)?;
        Self::whole(percentage(&value).map_or(value, Value::from))
            .map_err(|error| Error::custom(error.message()))
    }
}

/// A part of a whole, which is written as `"10%"` or `0.1`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "String")]
pub(super) struct Share {
    pub(super) per_million: u32,
}

impl Share {
    /// `part` is clamped to the range from 0 to 1.
    pub(super) fn of(part: f64) -> Self {
        let per_million = (part.clamp(0.0, 1.0) * MILLION).round() as u32;
        Self { per_million }
    }
}

impl TryFrom<Value> for Share {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let part = match percentage(&value) {
            Some(percent) => Some(percent / 100.0),
            None if canonical(&value) == canonical(&false.into()) => Some(0.0),
            // A bare 1 or more could be a count or a percentage.
            None => number(&value).filter(|&part| part < 1.0),
        };
        let part = part.filter(|part| (0.0..=1.0).contains(part));
        part.map(Self::of)
            .ok_or("write a share from \"0%\" to \"100%\", like \"10%\"")
    }
}

impl From<Share> for String {
    fn from(share: Share) -> Self {
        format!("{}%", f64::from(share.per_million) / (MILLION / 100.0))
    }
}

/// Like [`text`], but full-width letters stay, since they are right in a name.
fn prose(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        other => text(&other),
    }
}

/// Reads one line of prose.
pub(super) fn sentence<'a, D: Deserializer<'a>>(from: D) -> Result<Option<String>, D::Error> {
    let text = prose(Value::deserialize(from)?);
    let text = text.ok_or_else(|| Error::custom("write a line in quotes"))?;
    Ok(Some(names::one_line(&text, LONGEST_SENTENCE)).filter(|line| !line.is_empty()))
}

/// Reads the rows of an outline.
pub(super) fn drawing<'a, D: Deserializer<'a>>(from: D) -> Result<Option<String>, D::Error> {
    let fix = |_| Error::custom("draw it a row to a line, with \"\"\" above and below");
    String::deserialize(from).map(Some).map_err(fix)
}

/// Reads the name of a difficulty or a theme.
pub(super) fn name<'a, D: Deserializer<'a>>(from: D) -> Result<String, D::Error> {
    let name = prose(Value::deserialize(from)?).map(|it| names::clean(&it));
    name.filter(|name| !name.is_empty())
        .ok_or_else(|| Error::custom("write a word or two in quotes"))
}

/// Reads `"#ff8800"`.
pub(super) fn colour(value: Value) -> Result<Rgb, toml::de::Error> {
    // A bare 123 is far likelier to be a mistake than the colour `"#123"`.
    let text = text(&value).filter(|_| value.is_str());
    Rgb::try_from(text.unwrap_or_default()).map_err(Error::custom)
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
        match Value::deserialize(from)? {
            value if is_auto(&value) => Ok(None),
            value => parse_window_size(&text(&value).unwrap_or_default())
                .map(Some)
                .map_err(Error::custom),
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
            value if is_auto(&value) => Ok(None),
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
