//! Reads the `[[difficulty]]` and `[[theme]]` lists, in which a known name replaces its owner.

use super::difficulty::{Difficulty, DifficultyTable, Fault};
use super::forgiving::{Entry, Reader};
use super::names::{self, same_name};
use super::{forms, problem::Problem, schema::Table};
use crate::gfx::{Palette, Rgb, Role, Theme};

pub(super) fn difficulties(file: &mut Reader, all: &mut Vec<Difficulty>) {
    for (name, section, mut entries) in file.named(Table::Difficulty) {
        let place = all.iter().position(|known| same_name(&known.name, &name));
        let is_board = |(key, _): &mut (&str, _)| DifficultyTable::BOARD_KEYS.contains(key);
        let board = entries.extract_if(.., is_board).collect();
        let mut table = DifficultyTable::default();
        file.fill(&mut table, entries);
        let problems_before = file.problems.len();
        file.fill(&mut table, board);
        if file.problems.len() > problems_before {
            continue;
        }
        // The line that a syntax error cost may be the very one that would replace the preset's.
        let preset = place.filter(|_| !section.damaged).map(|place| &all[place]);
        let mines = ["mines", "mine_chance"].map(|key| section.entry(key));
        let mines = mines.into_iter().flatten().max_by_key(|entry| entry.line);
        match (table.resolve(preset), mines) {
            (Ok(difficulty), _) => put(all, place, difficulty),
            (Err(Fault::Missing(_)), _) if section.damaged => {}
            (Err(Fault::Missing(fix)), _) => file.report(section.line, format!("\"{name}\" {fix}")),
            (Err(Fault::Mines(fix)), Some(entry)) => file.problems.push(entry.rejected(fix)),
            (Err(Fault::Mines(fix)), None) => {
                file.report(section.line, format!("set mines for \"{name}\": {fix}"));
            }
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
        put(all, place, Theme { name, palette });
    }
}

fn put<T>(all: &mut Vec<T>, place: Option<usize>, new: T) {
    match place {
        Some(place) => all[place] = new,
        None => all.push(new),
    }
}

/// The theme that an entry names.
pub(super) fn theme<'a>(entry: &Entry, themes: &'a [Theme]) -> Result<&'a Theme, Problem> {
    let theme = names::choose("theme", &entry.read(forms::name)?, themes, |it| &it.name);
    theme.map_err(|message| Problem::at(entry.line, message))
}

/// Reads `"#rrggbb"` or `"#rgb"`, with or without the `#`.
fn colour(entry: &Entry) -> Result<Rgb, Problem> {
    let text = entry.value.as_str().unwrap_or_default().trim();
    let digits = text.strip_prefix('#').unwrap_or(text).chars();
    let digits: Option<Vec<u8>> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect();
    match digits.as_deref() {
        Some(&[r, g, b]) => Ok(Rgb(r * 17, g * 17, b * 17)),
        Some(&[r1, r0, g1, g0, b1, b0]) => Ok(Rgb(r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0)),
        _ => Err(entry.rejected("write a colour like \"#ff8800\"")),
    }
}
