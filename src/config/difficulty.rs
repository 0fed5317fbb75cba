//! A board in the menu, and the `[[difficulty]]` table that describes one.

use serde::{Deserialize, Serialize};

use super::forms::{self, Chosen, Within};
use crate::generate::{BoardSpec, Mines, SpecError};
use crate::grid::Size;
use crate::solver::Grade;

/// Every board that logic can clear is within this grade, so it limits nothing.
pub(super) const ANY_LOGIC: Grade = Grade::Count;

const MILLION: f64 = 1_000_000.0;

type Side = Within<1, { Size::MAX_SIDE as u32 }>;

/// A board in the menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "DifficultyTable")]
pub(crate) struct Difficulty {
    pub(crate) name: String,
    pub(crate) spec: BoardSpec,
    /// The hardest reasoning that a no-guess board may need.
    pub(crate) logic: Grade,
    /// Whether it comes from the player's file.
    pub(crate) custom: bool,
}

/// The keys of a `[[difficulty]]`. A new key is a field here.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct DifficultyTable {
    #[serde(deserialize_with = "forms::name")]
    name: String,
    #[serde(deserialize_with = "Side::whole")]
    width: Option<u32>,
    #[serde(deserialize_with = "Side::whole")]
    height: Option<u32>,
    mines: Option<Amount>,
    mine_chance: Option<Amount>,
    logic: Option<Chosen<Grade>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged, expecting = "write a number, or a share like \"12.5%\"")]
enum Amount {
    Whole(i64),
    Fraction(f64),
    #[serde(skip_serializing, deserialize_with = "forms::percentage")]
    Percent(f64),
}

/// Why keys that are each valid make no board together, and the fix.
pub(super) enum Fault {
    Missing(String),
    Mines(String),
}

impl DifficultyTable {
    /// A mistake in one of these costs the whole difficulty, since no default could be right.
    pub(super) const BOARD_KEYS: [&str; 4] = ["width", "height", "mines", "mine_chance"];

    /// Whatever the table leaves out comes from the `preset` of the same name.
    pub(super) fn resolve(self, preset: Option<&Difficulty>) -> Result<Difficulty, Fault> {
        let logic = preset.map_or(ANY_LOGIC, |preset| preset.logic);
        Ok(Difficulty {
            spec: self.spec(preset.map(|preset| preset.spec))?,
            logic: self.logic.map_or(logic, |chosen| chosen.0),
            name: self.name,
            custom: true,
        })
    }

    fn spec(&self, preset: Option<BoardSpec>) -> Result<BoardSpec, Fault> {
        let width = self.width.or(preset.map(|it| it.size().width().into()));
        let height = self.height.or(preset.map(|it| it.size().height().into()));
        let missing = |key, example| format!("has no {key}; add a line like {key} = {example}");
        let Some(size) = width.zip(height).and_then(|(w, h)| Size::new(w, h).ok()) else {
            return Err(Fault::Missing(match (width, height) {
                (None, None) => "has no size; add lines like width = 16 and height = 16".into(),
                (None, _) => missing("width", 16),
                _ => missing("height", 16),
            }));
        };
        // The casts saturate, and `BoardSpec` refuses both ends of the range.
        let count = |count: f64| Mines::Count(count.round() as u32);
        let chance = |chance: f64| Mines::PerMillion((chance * MILLION).round() as u32);
        let refuse = |fix: &str| Err(Fault::Mines(fix.to_owned()));
        let mines = match (self.mines, self.mine_chance, preset) {
            (Some(_), Some(_), _) => return refuse("keep either mines or mine_chance"),
            (Some(Amount::Fraction(_)), ..) => {
                return refuse("write a count or a share like \"5%\"");
            }
            (_, Some(Amount::Whole(whole)), _) => chance(whole as f64),
            (Some(Amount::Whole(mines)), ..) => count(mines as f64),
            (Some(Amount::Percent(share)), ..) => count(f64::from(size.cells()) * share / 100.0),
            (_, Some(Amount::Fraction(fraction)), _) => chance(fraction),
            (_, Some(Amount::Percent(percent)), _) => chance(percent / 100.0),
            (.., Some(preset)) => preset.mines(),
            _ => return Err(Fault::Missing(missing("mines", size.cells().max(6) / 6))),
        };
        BoardSpec::new(size, mines).map_err(|error| match error {
            SpecError::Chance => Fault::Mines(format!("{error}, like 0.25 or \"25%\"")),
            _ => Fault::Mines(error.to_string()),
        })
    }
}

impl From<Difficulty> for DifficultyTable {
    fn from(difficulty: Difficulty) -> Self {
        let (mines, mine_chance) = match difficulty.spec.mines() {
            Mines::Count(count) => (Some(Amount::Whole(count.into())), None),
            Mines::PerMillion(chance) => (None, Some(Amount::Fraction(chance as f64 / MILLION))),
        };
        Self {
            name: difficulty.name,
            width: Some(difficulty.spec.size().width().into()),
            height: Some(difficulty.spec.size().height().into()),
            mines,
            mine_chance,
            logic: Some(Chosen(difficulty.logic)),
        }
    }
}
