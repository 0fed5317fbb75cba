//! The `Key: value` lines that come before `Board:`.

use std::num::NonZeroU32;

use crate::grid::Size;
use crate::records::community::mouse::{self, Replayer, other_game};
use crate::records::text::{FormatError, Line, lines, quote};
use crate::rules::Rules;

/// The lines that matter here.
#[derive(Default)]
pub(super) struct Heading<'a> {
    width: Option<Line<'a>>,
    height: Option<Line<'a>>,
    mines: Option<Line<'a>>,
    mode: Option<Line<'a>>,
    marks: Option<Line<'a>>,
    super_click: Option<Line<'a>>,
    cell_side: Option<Line<'a>>,
}

/// Each of these keys changes what a click does, unless it is off.
const CHEATS: [&str; 6] = [
    "lives",
    "autoflag",
    "lawnmower",
    "elmartechnique",
    "nonomouse",
    "superflag",
];

pub(in crate::records) fn recognises(text: &str) -> bool {
    let mut keys = lines(text).map(|line| key_and_value(line).0);
    keys.any(|key| key.eq_ignore_ascii_case("board") || key.eq_ignore_ascii_case("rawvf_version"))
}

impl<'a> Heading<'a> {
    pub(super) fn read(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Self, FormatError> {
        let mut heading = Self::default();
        for line in lines {
            let (key, value) = key_and_value(line);
            let key = key.to_ascii_lowercase();
            if is_other_game(&key, value) {
                return Err(line.error(other_game(&quote(line.text))));
            }
            let place = match key.as_str() {
                "board" => return Ok(heading),
                "width" => &mut heading.width,
                "height" => &mut heading.height,
                "mines" => &mut heading.mines,
                "mode" => &mut heading.mode,
                "marks" | "questionmarks" => &mut heading.marks,
                "superclick" => &mut heading.super_click,
                "squaresize" => &mut heading.cell_side,
                _ => continue,
            };
            *place = Some(line);
        }
        Err(FormatError::new("the file ends before its Board: line"))
    }

    pub(super) fn size(&self) -> Result<Size, FormatError> {
        let missing = |key| FormatError::new(format!("no {key}: line comes before the board"));
        let width = self.width.ok_or_else(|| missing("Width"))?;
        let height = self.height.ok_or_else(|| missing("Height"))?;
        Size::new(positive(width)?.get(), positive(height)?.get())
            .map_err(|error| width.error(error))
    }

    /// Compares the board's mines with the `Mines` line, which some programs leave out.
    pub(super) fn check_mines(&self, found: usize) -> Result<(), FormatError> {
        let Some(line) = self.mines else {
            return Ok(());
        };
        match positive(line)?.get() {
            count if count as usize == found => Ok(()),
            count => Err(line.error(format!("Mines is {count}, but the board has {found}"))),
        }
    }

    pub(super) fn is_classic(&self) -> bool {
        let mode = self.mode.map(|line| key_and_value(line).1);
        mode.is_none_or(|mode| mode.eq_ignore_ascii_case("classic"))
    }

    pub(super) fn rules(&self) -> Result<Rules, FormatError> {
        Ok(Rules {
            click_chords: self.super_click.map_or(Ok(false), is_on)?,
            ..mouse::rules(self.marks.map_or(Ok(false), is_on)?)
        })
    }

    pub(super) fn cell_side(&self) -> Result<NonZeroU32, FormatError> {
        self.cell_side
            .map_or(Ok(Replayer::USUAL_CELL_SIDE), positive)
    }
}

fn key_and_value(line: Line<'_>) -> (&str, &str) {
    let (key, value) = line.text.split_once(':').unwrap_or((line.text, ""));
    (key.trim_end(), value.trim_start())
}

fn is_other_game(key: &str, value: &str) -> bool {
    match key {
        "mode" => value.eq_ignore_ascii_case("cheat"),
        "level" => value.eq_ignore_ascii_case("marathon"),
        _ => CHEATS.contains(&key) && switch(value) != Some(false),
    }
}

fn switch(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Some(true),
        "off" | "false" | "no" | "0" | "" => Some(false),
        _ => None,
    }
}

fn is_on(line: Line) -> Result<bool, FormatError> {
    let (key, value) = key_and_value(line);
    switch(value).ok_or_else(|| line.error(format!("{key} is on or off, not {}", quote(value))))
}

fn positive(line: Line) -> Result<NonZeroU32, FormatError> {
    let (key, value) = key_and_value(line);
    value.parse().map_err(|_| {
        let found = quote(value);
        line.error(format!("{key} is a whole number above 0, not {found}"))
    })
}
