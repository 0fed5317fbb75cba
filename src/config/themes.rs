//! Merges a file's `[[theme]]` tables into the list of themes, and keeps them readable.

use std::collections::HashMap;

use super::mistake::MOST_MISTAKES;
use super::names::{self, name_key};
use super::{document::Section, reader::Reader, schema::ConfigTable, statement::Entry, values};
use crate::gfx::Role::{self, *};
use crate::gfx::{Palette, Theme};

/// Below this ratio of contrast, text all but vanishes. The faintest number of the Minesweeper
/// that came with Windows has about 2.2.
const LEAST_CONTRAST: f32 = 1.5;

/// Without these colours, each on its background, nobody can use the menus or read a warning.
const ESSENTIAL_TEXT: [(Role, Role); 2] = [(Text, Panel), (OnAccent, Accent)];

/// The colours of the menus, which only work as a set.
const MENU_COLOURS: [Role; 9] = [
    Panel, PanelLight, PanelShade, Text, TextDim, Accent, OnAccent, Good, Danger,
];

/// Each background, with the colours of the text on it.
const BACKGROUNDS: [(Role, &[Role]); 4] = [
    (Panel, &[Text, TextDim, Accent, Good, Danger]),
    (Accent, &[OnAccent]),
    (LedBack, &[Led]),
    (Floor, &[One, Two, Three, Four, Five, Six, Seven, Eight]),
];

/// A theme with a built-in theme's name replaces that theme.
pub(super) fn read(file: &mut Reader, all: &mut Vec<Theme>) {
    let keys = all.iter().map(|theme| name_key(&theme.name));
    let mut places: HashMap<String, usize> = keys.zip(0..).collect();
    let mut unknown_bases = 0;
    for (name, section, entries) in file.named_sections(ConfigTable::Theme) {
        let place = places.get(&name_key(&name)).copied();
        let base = section.entry("base").and_then(|entry| {
            let base = file.value(entry, values::name)?;
            if let Some(&place) = places.get(&name_key(&base)) {
                return Some(&all[place]);
            }
            // Advice looks through every theme, so a mistake that is only counted gets none.
            unknown_bases += 1;
            if unknown_bases > MOST_MISTAKES {
                file.report(entry.line, format!("no theme is named \"{base}\""));
                return None;
            }
            named_by(entry, all, file)
        });
        let base = base.or(all.get(place.unwrap_or(0)));
        let base = base.map_or_else(Palette::default, |base| base.palette);
        let mut palette = base;
        for (key, entry) in entries {
            if let Ok(role) = key.parse::<Role>() {
                palette[role] = file.value(entry, values::colour).unwrap_or(base[role]);
            }
        }
        report_faint_text(&palette, section, file);
        if ESSENTIAL_TEXT.iter().any(|&pair| is_faint(&palette, pair)) {
            for role in MENU_COLOURS {
                palette[role] = base[role];
            }
        }
        match place {
            Some(place) => all[place] = Theme { name, palette },
            None => {
                places.insert(name_key(&name), all.len());
                all.push(Theme { name, palette });
            }
        }
    }
}

/// The theme that an entry names.
pub(super) fn named_by<'a>(
    entry: &Entry,
    all: &'a [Theme],
    file: &mut Reader,
) -> Option<&'a Theme> {
    let name = file.value(entry, values::name)?;
    let theme = names::find("theme", &name, all, |theme| &theme.name);
    theme.map_err(|fix| file.report(entry.line, fix)).ok()
}

fn is_faint(palette: &Palette, (text, background): (Role, Role)) -> bool {
    palette[text].contrast(palette[background]) < LEAST_CONTRAST
}

/// Each mistake goes on the line of a faint colour, or else of its background. If the theme sets
/// neither, the mistake is in its base, and has been reported there.
fn report_faint_text(palette: &Palette, section: &Section, file: &mut Reader) {
    for (background, texts) in BACKGROUNDS {
        let mut faint = Vec::from_iter(texts.iter().map(|&text| (text, background)));
        faint.retain(|&pair| is_faint(palette, pair));
        let keys = Vec::from_iter(faint.iter().map(|(text, _)| text.to_string()));
        let entry = keys.iter().find_map(|key| section.entry(key));
        let entry = entry.or(section.entry(&background.to_string()));
        let Some(entry) = entry.filter(|_| !faint.is_empty()) else {
            continue;
        };
        let outcome = match faint.iter().any(|pair| ESSENTIAL_TEXT.contains(pair)) {
            true => ", so the menus keep the base's colours",
            false => "",
        };
        let cause = format!("{} cannot be read on this {background}", keys.join(", "));
        let fix = "pick lighter or darker colours";
        file.report(entry.line, format!("{cause}{outcome}; {fix}"));
    }
}
