//! Reads the `[[difficulty]]` and `[[theme]]` lists, in which a known name replaces its owner.

use super::difficulty::{Difficulty, DifficultyTable, Fault};
use super::forgiving::{self, Entry, Outline, Section};
use super::forms;
use super::names::{self, same_name};
use super::problem::Problem;
use super::schema::Table;
use crate::generate::SpecError;
use crate::gfx::{Palette, Rgb, Role, Theme};

pub(super) fn difficulties(file: &Outline, all: &mut Vec<Difficulty>, problems: &mut Vec<Problem>) {
    for (name, section, entries) in forgiving::named_sections(Table::Difficulty, file, problems) {
        let place = all.iter().position(|known| same_name(&known.name, &name));
        let (board, others) =
            (entries.into_iter()).partition(|(key, _)| DifficultyTable::BOARD_KEYS.contains(key));
        let mut table = DifficultyTable::default();
        table.name = name.clone();
        let table = forgiving::overlaid(&table, &others, problems);
        let problems_before = problems.len();
        let table = forgiving::overlaid(&table, &board, problems);
        if problems.len() > problems_before {
            continue;
        }
        // The line that a syntax error cost may be the very one that would replace the preset's.
        let preset = place.filter(|_| !section.damaged).map(|place| &all[place]);
        match (table.resolve(preset), place) {
            (Ok(difficulty), Some(place)) => all[place] = difficulty,
            (Ok(difficulty), None) => all.push(difficulty),
            (Err(Fault::Missing(_)), _) if section.damaged => {}
            (Err(fault), _) => problems.extend(explain(fault, &name, section)),
        }
    }
}

fn explain(fault: Fault, name: &str, section: &Section) -> Vec<Problem> {
    let mines = ["mines", "mine_chance"].map(|key| section.entry(key));
    let mines = mines.into_iter().flatten().max_by_key(|entry| entry.line);
    let line = mines.map_or(section.line, |entry| entry.line);
    let missing = |(key, example)| {
        let message = format!("\"{name}\" has no {key}; add a line like {key} = {example}");
        Problem::at(section.line, message)
    };
    vec![match (fault, mines) {
        (Fault::Missing(keys), _) => return keys.into_iter().map(missing).collect(),
        (Fault::CountAndChance, _) => {
            let message = format!("\"{name}\" has both mines and mine_chance; remove one");
            Problem::at(line, message)
        }
        (Fault::Mines(SpecError::Chance), Some(entry)) => {
            entry.rejected("write a chance between 0 and 1, like 0.25 or \"25%\"")
        }
        (Fault::Mines(error), Some(entry)) => entry.rejected(error),
        (Fault::Mines(error), None) => {
            Problem::at(line, format!("set mines for \"{name}\": {error}"))
        }
    }]
}

pub(super) fn themes(file: &Outline, all: &mut Vec<Theme>, problems: &mut Vec<Problem>) {
    for (name, section, entries) in forgiving::named_sections(Table::Theme, file, problems) {
        let place = all.iter().position(|known| same_name(&known.name, &name));
        let base = section.entry("base").map(|entry| named_theme(entry, all));
        let base = base.and_then(|base| base.map_err(|problem| problems.push(problem)).ok());
        let base = base.or(all.get(place.unwrap_or(0)));
        let mut palette = base.map_or_else(Palette::default, |base| base.palette);
        for (key, entry) in entries {
            match (key.parse::<Role>(), entry.value.as_str().and_then(colour)) {
                (Ok(role), Some(colour)) => palette[role] = colour,
                (Ok(_), None) => problems.push(entry.rejected("write a colour like \"#ff8800\"")),
                (Err(_), _) => {}
            }
        }
        let theme = Theme { name, palette };
        match place {
            Some(place) => all[place] = theme,
            None => all.push(theme),
        }
    }
}

pub(super) fn named_theme<'a>(entry: &Entry, themes: &'a [Theme]) -> Result<&'a Theme, Problem> {
    let theme = names::choose("theme", &entry.read(forms::name)?, themes, |it| &it.name);
    theme.map_err(|message| Problem::at(entry.line, message))
}

/// Reads `#rrggbb` or `#rgb`, with or without the `#`.
fn colour(text: &str) -> Option<Rgb> {
    let digits = text.trim().strip_prefix('#').unwrap_or(text.trim()).chars();
    let digits: Option<Vec<u8>> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect();
    match digits?[..] {
        [r, g, b] => Some(Rgb(r * 17, g * 17, b * 17)),
        [r1, r0, g1, g0, b1, b0] => Some(Rgb(r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0)),
        _ => None,
    }
}
