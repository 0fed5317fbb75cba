//! A board in the menu, and the `[[difficulty]]` table that describes one.

use serde::{Deserialize, Serialize};
use toml::Value;

use super::outline;
use super::values::{self, EnumSetting, MILLION, Share, Within};
use crate::generate::{BoardSpec, Mines, Recipe, RecipeError};
use crate::grid::{GridKind, Shape, Size};
use crate::rules::{FirstClick, QuestionMarks};
use crate::solver::Grade;

/// Every board that logic can clear is within this grade, so it limits nothing.
const ANY_LOGIC: Grade = Grade::Count;

const MINES_ADVICE: &str = "write a number, or a share like \"12.5%\"";

type Side = Within<1, { Size::MAX_SIDE as u32 }>;

/// A board in the menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "DifficultyTable")]
pub(crate) struct Difficulty {
    pub(crate) name: String,
    /// One line that explains its rule.
    pub(crate) about: Option<String>,
    /// Whether it is in the Variants group.
    pub(crate) is_variant: bool,
    pub(crate) recipe: Recipe,
    /// The hardest reasoning that a no-guess board may need.
    pub(crate) logic: Grade,
    pub(crate) overrides: RuleOverrides,
    /// Whether it comes from the player's file.
    pub(crate) custom: bool,
}

/// The rules of `[game]` that a difficulty sets for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RuleOverrides {
    #[serde(with = "values::optional_one_of")]
    pub(crate) first_click: Option<FirstClick>,
    #[serde(with = "values::optional_one_of")]
    pub(crate) question_marks: Option<QuestionMarks>,
    #[serde(with = "values::optional_one_of")]
    pub(crate) limit_flags: Option<bool>,
    #[serde(with = "values::optional_one_of")]
    pub(crate) click_chords: Option<bool>,
}

impl Difficulty {
    /// A board of the player's own, under the usual rules.
    pub(crate) fn new(name: String, recipe: Recipe) -> Self {
        Self {
            name,
            about: None,
            is_variant: false,
            recipe,
            logic: ANY_LOGIC,
            overrides: RuleOverrides::default(),
            custom: true,
        }
    }
}

/// The keys of a `[[difficulty]]`. A new key is a field here.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct DifficultyTable {
    #[serde(deserialize_with = "values::name")]
    name: String,
    #[serde(deserialize_with = "Side::whole")]
    width: Option<u32>,
    #[serde(deserialize_with = "Side::whole")]
    height: Option<u32>,
    /// This and `mine_chance` are read once the number of cells is known.
    mines: Option<Value>,
    mine_chance: Option<Value>,
    #[serde(with = "values::optional_one_of")]
    logic: Option<Grade>,
    #[serde(with = "values::optional_one_of")]
    grid: Option<GridKind>,
    #[serde(with = "values::optional_one_of")]
    wrap: Option<bool>,
    hidden: Option<Share>,
    #[serde(flatten)]
    overrides: RuleOverrides,
    #[serde(with = "values::optional_one_of")]
    group: Option<DifficultyGroup>,
    #[serde(deserialize_with = "values::sentence")]
    about: Option<String>,
    #[serde(deserialize_with = "values::drawing")]
    outline: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum DifficultyGroup {
    Standard,
    Variants,
}

impl EnumSetting for DifficultyGroup {
    const ALL: &[Self] = &[Self::Standard, Self::Variants];
}

/// Why a table makes no board, though each of its keys is valid alone.
pub(super) enum BoardError {
    /// The end of a sentence that starts with the difficulty's name.
    Missing(String),
    /// What to write for `mines` or `mine_chance`.
    Mines(String),
    /// The key whose line to report, and the whole message.
    Shape(&'static str, String),
}

impl DifficultyTable {
    /// A mistake in one of these costs the whole difficulty, since no default could be right.
    pub(super) const BOARD_KEYS: [&str; 8] = [
        "width",
        "height",
        "mines",
        "mine_chance",
        "grid",
        "wrap",
        "hidden",
        "outline",
    ];

    pub(super) fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    pub(super) fn has_size(&self) -> bool {
        self.width.is_some() || self.height.is_some() || self.outline.is_some()
    }

    /// Whatever the table leaves out comes from the `preset` of the same name.
    pub(super) fn resolve(self, preset: Option<&Difficulty>) -> Result<Difficulty, BoardError> {
        let recipe = self.recipe(preset.map(|preset| &preset.recipe))?;
        let usual = Difficulty::new(self.name, recipe);
        let base = preset.unwrap_or(&usual);
        let is_variant = self.group.map(|group| group == DifficultyGroup::Variants);
        Ok(Difficulty {
            about: self.about.or_else(|| base.about.clone()),
            is_variant: is_variant.unwrap_or(base.is_variant),
            logic: self.logic.unwrap_or(base.logic),
            overrides: self.overrides,
            ..usual
        })
    }

    fn recipe(&self, preset: Option<&Recipe>) -> Result<Recipe, BoardError> {
        let base = preset.map(Recipe::shape);
        let kind = self.grid.or(base.map(Shape::kind)).unwrap_or_default();
        let wraps = self.wrap.or(base.map(Shape::wraps)).unwrap_or_default();
        let shape = self.cells(base, kind)?.with_grid(kind, wraps);
        let shape = shape.map_err(|error| BoardError::Shape("wrap", error.to_string()))?;

        let mines = self.mines(shape.cell_count(), preset)?;
        let hidden = self.hidden.map(|share| share.per_million);
        let hidden = hidden.or(preset.map(Recipe::hidden_per_million));
        let recipe = Recipe::new(shape.clone(), mines);
        let recipe = recipe.and_then(|recipe| recipe.with_hidden(hidden.unwrap_or(0)));
        recipe.map_err(|error| {
            BoardError::Mines(match (error, BoardSpec::new(shape.size(), mines)) {
                (RecipeError::Chance, _) => format!("{error}, like 0.25 or \"25%\""),
                // `BoardSpec`'s error names the size, which describes only a board with no holes.
                (_, Err(plain)) if !shape.has_holes() => plain.to_string(),
                _ => error.to_string(),
            })
        })
    }

    /// The outline, or else the rectangle.
    fn cells(&self, preset: Option<&Shape>, kind: GridKind) -> Result<Shape, BoardError> {
        if let Some(drawing) = &self.outline {
            let shape = outline::read(drawing, kind);
            let shape = shape.map_err(|message| BoardError::Shape("outline", message))?;
            let size = shape.size();
            for (key, side, drawn) in [
                ("width", self.width, size.width()),
                ("height", self.height, size.height()),
            ] {
                if side.is_some_and(|side| side != u32::from(drawn)) {
                    let message = format!("the outline is {size} and sets the size: remove {key}");
                    return Err(BoardError::Shape(key, message));
                }
            }
            return Ok(shape);
        }
        if let Some(preset) = preset.filter(|_| !self.has_size()) {
            return Ok(preset.clone());
        }
        let width = self.width.or(preset.map(|it| it.size().width().into()));
        let height = self.height.or(preset.map(|it| it.size().height().into()));
        let size = width.zip(height).and_then(|(w, h)| Size::new(w, h).ok());
        size.map(Shape::from).ok_or_else(|| match (width, height) {
            (None, None) => {
                BoardError::Missing("has no size; add lines like width = 16 and height = 16".into())
            }
            (None, _) => missing("width", 16),
            _ => missing("height", 16),
        })
    }

    fn mines(&self, cells: u32, preset: Option<&Recipe>) -> Result<Mines, BoardError> {
        let mines = match (&self.mines, &self.mine_chance, preset) {
            (Some(_), Some(_), _) => Err("keep either mines or mine_chance".to_owned()),
            (Some(count), ..) => mine_count(count, cells),
            (_, Some(chance), _) => mine_chance(chance),
            (.., Some(preset)) => Ok(preset.mines()),
            _ => return Err(missing("mines", cells.max(6) / 6)),
        };
        mines.map_err(BoardError::Mines)
    }
}

/// A count that is out of range saturates, and `Recipe` then refuses it.
fn mine_count(value: &Value, cells: u32) -> Result<Mines, String> {
    let count = match (values::number(value), values::percentage(value)) {
        (_, Some(percent)) => f64::from(cells) * percent / 100.0,
        (Some(count), _) if count.fract() == 0.0 => count,
        (Some(number), _) => {
            let share = Share::of(if number < 1.0 { number } else { number / 100.0 });
            let share = String::from(share);
            return Err(format!("write a whole count, or \"{share}\" for a share"));
        }
        _ => return Err(MINES_ADVICE.to_owned()),
    };
    Ok(Mines::Count(count.round() as u32))
}

fn mine_chance(value: &Value) -> Result<Mines, String> {
    let percent = values::percentage(value).map(|percent| percent / 100.0);
    let chance = percent.or(values::number(value)).ok_or(MINES_ADVICE)?;
    Ok(Mines::PerMillion(Share::of(chance).per_million))
}

fn missing(key: &str, example: u32) -> BoardError {
    BoardError::Missing(format!("has no {key}; add a line like {key} = {example}"))
}

/// The table leaves out each key that a plain board has no use for.
impl From<Difficulty> for DifficultyTable {
    fn from(difficulty: Difficulty) -> Self {
        let (mines, mine_chance) = match difficulty.recipe.mines() {
            Mines::Count(count) => (Some(count.into()), None),
            Mines::PerMillion(chance) => (None, Some((chance as f64 / MILLION).into())),
        };
        let shape = difficulty.recipe.shape();
        let side = |side: u16| (!shape.has_holes()).then_some(side.into());
        let per_million = difficulty.recipe.hidden_per_million();
        Self {
            name: difficulty.name,
            width: side(shape.size().width()),
            height: side(shape.size().height()),
            mines,
            mine_chance,
            logic: Some(difficulty.logic),
            grid: (shape.kind() != GridKind::Square).then_some(shape.kind()),
            wrap: shape.wraps().then_some(true),
            hidden: (per_million > 0).then_some(Share { per_million }),
            overrides: difficulty.overrides,
            group: difficulty.is_variant.then_some(DifficultyGroup::Variants),
            about: difficulty.about,
            outline: shape.has_holes().then(|| shape.outline()),
        }
    }
}
