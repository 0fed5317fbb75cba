//! The `[[theme]]` tables.

use strum::VariantArray;
use toml_edit::Value;

use super::Problem;
use super::names::{self, same_name};
use super::outline::{Entry, Outline};
use super::table::{self, Table};
use super::value::{self, quoted};
use crate::gfx::{Palette, Rgb, Role, Theme};

pub(super) fn keys() -> Vec<String> {
    let own = ["name", "base"].map(str::to_owned);
    let roles = Role::VARIANTS.iter().map(Role::to_string);
    own.into_iter().chain(roles).collect()
}

pub(super) fn read(outline: &Outline, all: &mut Vec<Theme>, problems: &mut Vec<Problem>) {
    for (name, section) in table::named_sections(Table::Theme, outline, problems) {
        let place = all.iter().position(|known| same_name(&known.name, &name));
        let base = section.entry("base").and_then(|entry| {
            let base = chosen(entry, all);
            base.map_err(|problem| problems.push(problem)).ok()
        });
        let base = base.or(all.get(place.unwrap_or(0)));
        let mut palette = base.map_or_else(Palette::default, |base| base.palette);
        for &role in Role::VARIANTS {
            match section.entry(&role.to_string()).map(|it| it.read(colour)) {
                Some(Ok(colour)) => palette[role] = colour,
                Some(Err(problem)) => problems.push(problem),
                None => {}
            }
        }
        let theme = Theme { name, palette };
        match place {
            Some(place) => all[place] = theme,
            None => all.push(theme),
        }
    }
}

/// The theme that an entry names.
pub(super) fn chosen<'a>(entry: &Entry, themes: &'a [Theme]) -> Result<&'a Theme, Problem> {
    let known = themes.iter().map(|theme| theme.name.as_str());
    let place = names::choose("theme", &entry.read(value::name)?, known);
    Ok(&themes[place.map_err(|message| Problem::at(entry.line, message))?])
}

/// Reads `"#rrggbb"` or `"#rgb"`, with or without the `#`.
fn colour(colour: &Value) -> Result<Rgb, String> {
    let text = colour.as_str().unwrap_or_default().trim();
    let digits = text.strip_prefix('#').unwrap_or(text).chars();
    let digits: Option<Vec<u8>> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect();
    match digits.as_deref() {
        Some(&[r, g, b]) => Ok(Rgb(r * 17, g * 17, b * 17)),
        Some(&[r1, r0, g1, g0, b1, b0]) => Ok(Rgb(r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0)),
        _ => Err("write a colour like \"#ff8800\"".to_owned()),
    }
}

/// Its name and every colour, as TOML.
pub(super) fn written(theme: &Theme) -> Vec<(String, String)> {
    let colour = |&role: &Role| (role.to_string(), quoted(&theme.palette[role].to_string()));
    let name = ("name".to_owned(), quoted(&theme.name));
    let colours = Role::VARIANTS.iter().map(colour);
    [name].into_iter().chain(colours).collect()
}
