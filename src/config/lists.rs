//! Reads the `[[difficulty]]` and `[[theme]]` lists, in which a known name replaces its owner.

use super::difficulty::{Difficulty, DifficultyTable, Fault};
use super::forgiving::{Entry, Reader, Section};
use super::names::{self, same_name};
use super::{forms, problem::Problem, schema::Table};
use crate::generate::BoardSpec;
use crate::gfx::{Palette, Rgb, Role, Theme};

/// Below this ratio of contrast a number all but vanishes. The faintest number of the Minesweeper
/// that came with Windows has about 2.2.
const LEAST_CONTRAST: f32 = 1.5;

pub(super) fn difficulties(file: &mut Reader, all: &mut Vec<Difficulty>) {
    for (name, section, entries) in file.named(Table::Difficulty) {
        let mut table = DifficultyTable::named(&name);
        let refused = file.fill(&mut table, entries);
        if DifficultyTable::BOARD_KEYS
            .iter()
            .any(|key| refused.contains(key))
        {
            continue;
        }
        // A board with a size of its own takes nothing from a variant, not even its place, since
        // the player may have chosen the name before the variant existed.
        let is_namesake = |known: &Difficulty| same_name(&known.name, &name);
        let place = all.iter().position(is_namesake);
        let place = place.filter(|&place| !(all[place].is_variant && table.has_size()));
        // The line that a syntax error cost may be the very one that would replace the preset's.
        let preset = place.filter(|_| !section.damaged).map(|place| &all[place]);
        match (table.resolve(preset), place) {
            (Ok(difficulty), Some(place)) => all[place] = difficulty,
            (Ok(difficulty), None) => {
                all.retain(|known| !is_namesake(known));
                let variants = all.iter().position(|it| it.is_variant && !it.custom);
                all.insert(variants.unwrap_or(all.len()), difficulty);
            }
            (Err(Fault::Missing(_)), _) if section.damaged => {}
            (Err(fault), _) => file.problems.push(explained(fault, &name, section)),
        }
    }
}

/// Puts the board that the rankings call Beginner after the usual one, which stays the default.
pub(super) fn add_tournament_board(all: &mut Vec<Difficulty>) {
    const NAME: &str = "Beginner 8x8";
    if !all.iter().any(|known| same_name(&known.name, NAME)) {
        let board = Difficulty::new(NAME.to_owned(), BoardSpec::of(8, 8, 10).into());
        let preset = Difficulty {
            custom: false,
            ..board
        };
        all.insert(1, preset);
    }
}

fn explained(fault: Fault, name: &str, section: &Section) -> Problem {
    let mines = ["mines", "mine_chance"].map(|key| section.entry(key));
    let mines = mines.into_iter().flatten().max_by_key(|entry| entry.line);
    match (fault, mines) {
        (Fault::Missing(fix), _) => Problem::at(section.line, format!("\"{name}\" {fix}")),
        (Fault::Mines(fix), Some(entry)) => entry.rejected(fix),
        (Fault::Mines(fix), None) => {
            Problem::at(section.line, format!("set mines for \"{name}\": {fix}"))
        }
        (Fault::Shape(key, message), _) => {
            let line = section.entry(key).map_or(section.line, |entry| entry.line);
            Problem::at(line, message)
        }
    }
}

pub(super) fn themes(file: &mut Reader, all: &mut Vec<Theme>) {
    for (name, section, entries) in file.named(Table::Theme) {
        let place = all.iter().position(|known| same_name(&known.name, &name));
        let base = section.entry("base").and_then(|it| file.ok(theme(it, all)));
        let base = base.or(all.get(place.unwrap_or(0)));
        let mut palette = base.map_or_else(Palette::default, |base| base.palette);
        for (key, entry) in entries {
            if let Ok(role) = key.parse::<Role>() {
                palette[role] = file.ok(colour(entry)).unwrap_or(palette[role]);
            }
        }
        file.problems.extend(faint_numbers(&palette, section));
        match place {
            Some(place) => all[place] = Theme { name, palette },
            None => all.push(Theme { name, palette }),
        }
    }
}

/// Warns of numbers that cannot be read, on the line of the first colour that is to blame.
fn faint_numbers(palette: &Palette, section: &Section) -> Option<Problem> {
    let is_faint = |&role: &Role| palette[role].contrast(palette[Role::Floor]) < LEAST_CONTRAST;
    let faint = (1..=8).map(Role::of_number).filter(is_faint);
    let keys = Vec::from_iter(faint.map(|role| role.to_string()));
    let own_number = keys.iter().find_map(|key| section.entry(key));
    let blamed = own_number.or(section.entry("floor"));
    let blamed = blamed.filter(|_| !keys.is_empty())?;
    let keys = keys.join(", ");
    let message = format!("{keys} cannot be read on this floor; pick a lighter or darker colour");
    Some(Problem::at(blamed.line, message))
}

/// The theme that an entry names.
pub(super) fn theme<'a>(entry: &Entry, themes: &'a [Theme]) -> Result<&'a Theme, Problem> {
    let theme = names::choose("theme", &entry.read(forms::name)?, themes, |it| &it.name);
    theme.map_err(|message| Problem::at(entry.line, message))
}

fn colour(entry: &Entry) -> Result<Rgb, Problem> {
    let text = entry.value.as_str().unwrap_or_default();
    Rgb::try_from(text.to_owned()).map_err(|fix| entry.rejected(fix))
}
