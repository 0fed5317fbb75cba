//! The `[[difficulty]]` tables.

use super::names::same_name;
use super::outline::{Entry, Outline, Section};
use super::table::Table;
use super::value::{self, Choice, quoted};
use super::{Problem, table};
use crate::generate::{BoardSpec, Mines, SpecError};
use crate::grid::Size;
use crate::solver::Grade;

pub(super) const KEYS: [&str; 6] = ["name", "width", "height", "mines", "mine_chance", "logic"];

/// Every board that logic can clear is within this grade, so it limits nothing.
pub(super) const ANY_LOGIC: Grade = Grade::Count;

const MILLION: f64 = 1_000_000.0;

/// A board in the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    pub(crate) name: String,
    pub(crate) spec: BoardSpec,
    /// The hardest reasoning that a no-guess board may need.
    pub(crate) logic: Grade,
    /// Whether it comes from the player's file.
    pub(crate) custom: bool,
}

pub(super) fn read(outline: &Outline, all: &mut Vec<Difficulty>, problems: &mut Vec<Problem>) {
    for (name, section) in table::named_sections(Table::Difficulty, outline, problems) {
        let place = all.iter().position(|known| same_name(&known.name, &name));
        let preset = place.map(|place| &all[place]);

        let mut logic = preset.map_or(ANY_LOGIC, |preset| preset.logic);
        match section.entry("logic").map(|entry| entry.read(Grade::read)) {
            Some(Ok(grade)) => logic = grade,
            Some(Err(problem)) => problems.push(problem),
            None => {}
        }
        // The line that a syntax error cost may be the very one that would replace the preset's.
        let inherited = preset.filter(|_| !section.damaged).map(|it| it.spec);
        let Some(spec) = spec(section, &name, inherited, problems) else {
            continue;
        };
        let difficulty = Difficulty {
            name,
            spec,
            logic,
            custom: true,
        };
        match place {
            Some(place) => all[place] = difficulty,
            None => all.push(difficulty),
        }
    }
}

/// Whatever the section leaves out comes from the `preset` of the same name.
fn spec(
    section: &Section,
    name: &str,
    preset: Option<BoardSpec>,
    problems: &mut Vec<Problem>,
) -> Option<BoardSpec> {
    let missing = |key: &str, example: u32| {
        let message = format!("\"{name}\" has no {key}; add a line like {key} = {example}");
        (!section.damaged).then(|| Problem::at(section.line, message))
    };
    let mut side = |key, of_preset: fn(Size) -> u16| match (section.entry(key), preset) {
        (Some(entry), _) => side(entry).map_err(|it| problems.push(it)).ok(),
        (None, Some(preset)) => Some(of_preset(preset.size()).into()),
        (None, None) => {
            problems.extend(missing(key, 16));
            None
        }
    };
    let (width, height) = (side("width", Size::width), side("height", Size::height));
    let size = Size::new(width?, height?).ok()?;

    let spec = match (section.entry("mines"), section.entry("mine_chance"), preset) {
        (Some(count), Some(chance), _) => Err(Problem::at(
            count.line.max(chance.line),
            format!("\"{name}\" has both mines and mine_chance; remove one"),
        )),
        (Some(count), None, _) => with_count(size, count),
        (None, Some(chance), _) => with_chance(size, chance),
        (None, None, Some(preset)) => BoardSpec::new(size, preset.mines()).map_err(|error| {
            Problem::at(section.line, format!("set mines for \"{name}\": {error}"))
        }),
        (None, None, None) => Err(missing("mines", (size.cells() / 6).max(1))?),
    };
    spec.map_err(|problem| problems.push(problem)).ok()
}

pub(super) fn side(entry: &Entry) -> Result<u32, Problem> {
    entry.read(|side| value::whole(value::number(side), 1..=Size::MAX_SIDE.into()))
}

pub(super) fn with_count(size: Size, entry: &Entry) -> Result<BoardSpec, Problem> {
    let share = value::percentage(&entry.value);
    let share = share.map(|percent| (f64::from(size.cells()) * percent / 100.0).round());
    let count = share.or(value::number(&entry.value));
    let Some(count) = count.filter(|count| count.fract() == 0.0) else {
        return Err(entry.rejected("write a count like 40, or a share like \"12.5%\""));
    };
    // The cast saturates, and both ends of the range are refused.
    BoardSpec::new(size, Mines::Count(count as u32)).map_err(|error| entry.rejected(error))
}

pub(super) fn with_chance(size: Size, entry: &Entry) -> Result<BoardSpec, Problem> {
    let share = value::percentage(&entry.value).map(|percent| percent / 100.0);
    let chance = share.or(value::number(&entry.value)).unwrap_or_default();
    let mines = Mines::PerMillion((chance * MILLION).round() as u32);
    BoardSpec::new(size, mines).map_err(|error| match error {
        SpecError::Chance => entry.rejected("write a chance between 0 and 1, like 0.25 or \"25%\""),
        _ => entry.rejected(error),
    })
}

/// Its keys, each with its value as TOML.
pub(super) fn written(difficulty: &Difficulty) -> [(&'static str, String); 5] {
    let size = difficulty.spec.size();
    [
        ("name", quoted(&difficulty.name)),
        ("width", size.width().to_string()),
        ("height", size.height().to_string()),
        match difficulty.spec.mines() {
            Mines::Count(count) => ("mines", count.to_string()),
            Mines::PerMillion(chance) => ("mine_chance", (f64::from(chance) / MILLION).to_string()),
        },
        ("logic", difficulty.logic.written()),
    ]
}

impl Choice for Grade {
    const NAMES: &[(&str, Self)] = &[
        ("single", Self::Single),
        ("pair", Self::Pair),
        ("several", Self::Several),
        ("count", Self::Count),
    ];
}
