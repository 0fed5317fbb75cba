//! A board in the menu, and the `[[difficulty]]` table that describes one.

use serde::{Deserialize, Serialize};

use super::forms::{self, Within, choice};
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
    pub(super) name: String,
    #[serde(deserialize_with = "Side::whole")]
    width: Option<u32>,
    #[serde(deserialize_with = "Side::whole")]
    height: Option<u32>,
    mines: Option<MineCount>,
    mine_chance: Option<Chance>,
    #[serde(with = "choice")]
    logic: Option<Grade>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
#[serde(expecting = "write a count like 40, or a share like \"12.5%\"")]
enum MineCount {
    Exact(i64),
    #[serde(skip_serializing, deserialize_with = "forms::percentage")]
    Percent(f64),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
#[serde(expecting = "write a chance between 0 and 1, like 0.25 or \"25%\"")]
enum Chance {
    Fraction(f64),
    #[serde(skip_serializing, deserialize_with = "forms::percentage")]
    Percent(f64),
}

/// Why keys that are each valid make no board together.
pub(super) enum Fault {
    /// These lines are examples of the ones that the table lacks.
    Missing(Vec<(&'static str, u32)>),
    CountAndChance,
    Mines(SpecError),
}

impl DifficultyTable {
    /// A mistake in one of these costs the whole difficulty, since no default could be right.
    pub(super) const BOARD_KEYS: [&str; 4] = ["width", "height", "mines", "mine_chance"];

    /// Whatever the table leaves out comes from the `preset` of the same name.
    pub(super) fn resolve(self, preset: Option<&Difficulty>) -> Result<Difficulty, Fault> {
        Ok(Difficulty {
            spec: self.spec(preset.map(|preset| preset.spec))?,
            logic: (self.logic.or(preset.map(|preset| preset.logic))).unwrap_or(ANY_LOGIC),
            name: self.name,
            custom: true,
        })
    }

    fn spec(&self, preset: Option<BoardSpec>) -> Result<BoardSpec, Fault> {
        let width = self.width.or(preset.map(|it| it.size().width().into()));
        let height = self.height.or(preset.map(|it| it.size().height().into()));
        let Some(size) = width.zip(height).and_then(|(w, h)| Size::new(w, h).ok()) else {
            let sides = [("width", width), ("height", height)].into_iter();
            let missing = sides.filter_map(|(key, side)| side.is_none().then_some((key, 16)));
            return Err(Fault::Missing(missing.collect()));
        };
        // The casts saturate, and `BoardSpec` refuses both ends of the range.
        let count = |count: f64| Mines::Count(count.round() as u32);
        let chance = |chance: f64| Mines::PerMillion((chance * MILLION).round() as u32);
        let mines = match (self.mines, self.mine_chance, preset) {
            (Some(_), Some(_), _) => return Err(Fault::CountAndChance),
            (Some(MineCount::Exact(mines)), ..) => count(mines as f64),
            (Some(MineCount::Percent(share)), ..) => count(f64::from(size.cells()) * share / 100.0),
            (_, Some(Chance::Fraction(fraction)), _) => chance(fraction),
            (_, Some(Chance::Percent(percent)), _) => chance(percent / 100.0),
            (.., Some(preset)) => preset.mines(),
            _ => return Err(Fault::Missing(vec![("mines", (size.cells() / 6).max(1))])),
        };
        BoardSpec::new(size, mines).map_err(Fault::Mines)
    }
}

impl From<Difficulty> for DifficultyTable {
    fn from(difficulty: Difficulty) -> Self {
        let (mines, mine_chance) = match difficulty.spec.mines() {
            Mines::Count(count) => (Some(count.into()), None),
            Mines::PerMillion(chance) => (None, Some(f64::from(chance) / MILLION)),
        };
        Self {
            name: difficulty.name,
            width: Some(difficulty.spec.size().width().into()),
            height: Some(difficulty.spec.size().height().into()),
            mines: mines.map(MineCount::Exact),
            mine_chance: mine_chance.map(Chance::Fraction),
            logic: Some(difficulty.logic),
        }
    }
}
