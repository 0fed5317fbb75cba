//! Merges a file's `[[difficulty]]` tables into the list of boards.

use super::difficulty::{BoardError, Difficulty, DifficultyTable};
use super::names::same_name;
use super::{document::Section, mistake::Mistake, reader::Reader, schema::ConfigTable};
use crate::generate::BoardSpec;

/// A difficulty with a preset's name replaces that preset. The others go before the variants.
pub(super) fn read(file: &mut Reader, all: &mut Vec<Difficulty>) {
    let first_variant = all.iter().position(|it| it.is_variant).unwrap_or(all.len());
    let mut added = Vec::new();
    for (name, section, entries) in file.named_sections(ConfigTable::Difficulty) {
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
        // After a syntax error, the preset's value might silently stand in for the lost line.
        let preset = place
            .filter(|_| !section.has_syntax_error)
            .map(|place| &all[place]);
        match (table.resolve(preset), place) {
            (Ok(difficulty), Some(place)) => all[place] = difficulty,
            (Ok(difficulty), None) => {
                all.retain(|known| !is_namesake(known));
                added.push(difficulty);
            }
            (Err(BoardError::Missing(_)), _) if section.has_syntax_error => {}
            (Err(error), _) => file.mistakes.push(explain(error, &name, section)),
        }
    }
    all.splice(first_variant..first_variant, added);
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

fn explain(error: BoardError, name: &str, section: &Section) -> Mistake {
    let mines = ["mines", "mine_chance"].map(|key| section.entry(key));
    let mines = mines.into_iter().flatten().max_by_key(|entry| entry.line);
    match (error, mines) {
        (BoardError::Missing(fix), _) => Mistake::at(section.line(), format!("\"{name}\" {fix}")),
        (BoardError::Mines(fix), Some(entry)) => entry.bad_value(fix),
        (BoardError::Mines(fix), None) => {
            Mistake::at(section.line(), format!("set mines for \"{name}\": {fix}"))
        }
        (BoardError::Shape(key, message), _) => {
            let line = section
                .entry(key)
                .map_or(section.line(), |entry| entry.line);
            Mistake::at(line, message)
        }
    }
}
