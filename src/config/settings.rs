//! The settings that hold one value each. A new one needs a field, a row here and a line in
//! `config/default.toml`.

use std::ops::RangeInclusive;

use strum::VariantArray;
use toml_edit::Value;

use super::outline::{Entry, Outline};
use super::table::Table::{self, Controls, Display, Game, Sound};
use super::value::{self, Choice, quoted};
use super::{Config, Problem, theme};
use crate::gfx::{Rotation, Theme};
use crate::input::OpenOn;
use crate::play::Millis;
use crate::rules::{FirstClick, QuestionMarks};

#[rustfmt::skip]
const SETTINGS: &[Setting] = &[
    row(Game, "first_click", |c| Field::FirstClick(&mut c.game.first_click)),
    row(Game, "question_marks", |c| Field::QuestionMarks(&mut c.game.rules.question_marks)),
    row(Game, "limit_flags", |c| Field::Switch(&mut c.game.rules.limit_flags)),
    row(Game, "click_chords", |c| Field::Switch(&mut c.game.rules.click_chords)),
    row(Game, "open_on", |c| Field::OpenOn(&mut c.game.open_on)),
    row(Controls, "wrap", |c| Field::Switch(&mut c.controls.wrap)),
    row(Controls, "repeat_delay_ms", |c| Field::Time(&mut c.controls.repeat_delay, 50..=1000)),
    row(Controls, "repeat_interval_ms", |c| Field::Time(&mut c.controls.repeat_interval, 10..=500)),
    row(Controls, "dead_zone", |c| Field::Percent(&mut c.controls.dead_zone, 5..=90)),
    row(Controls, "swap_ab", |c| Field::Switch(&mut c.controls.swap_ab)),
    row(Controls, "rumble", |c| Field::Switch(&mut c.controls.rumble)),
    row(Display, "theme", |c| Field::Theme(&mut c.display.theme, &c.themes)),
    row(Display, "fullscreen", |c| Field::SwitchOrAuto(&mut c.display.fullscreen)),
    row(Display, "size", |c| Field::SizeOrAuto(&mut c.display.size)),
    row(Display, "rotate", |c| Field::Rotation(&mut c.display.rotate)),
    row(Display, "effects", |c| Field::Switch(&mut c.display.effects)),
    row(Display, "popups", |c| Field::Switch(&mut c.display.popups)),
    row(Display, "transitions", |c| Field::Switch(&mut c.display.transitions)),
    row(Display, "shake", |c| Field::Switch(&mut c.display.shake)),
    row(Display, "flashes", |c| Field::Switch(&mut c.display.flashes)),
    row(Display, "attract", |c| Field::Switch(&mut c.display.attract)),
    row(Display, "scanlines", |c| Field::Switch(&mut c.display.scanlines)),
    row(Sound, "effects", |c| Field::Volume(&mut c.sound.effects)),
    row(Sound, "music", |c| Field::Volume(&mut c.sound.music)),
    row(Sound, "mute", |c| Field::Switch(&mut c.sound.mute)),
    row(Sound, "classic_music", |c| Field::Switch(&mut c.sound.classic_music)),
];

pub(super) struct Setting {
    table: Table,
    pub(super) key: &'static str,
    field: fn(&mut Config) -> Field<'_>,
}

/// Where a setting is kept, and what it can be.
enum Field<'a> {
    Switch(&'a mut bool),
    SwitchOrAuto(&'a mut Option<bool>),
    SizeOrAuto(&'a mut Option<(u32, u32)>),
    Volume(&'a mut u8),
    Percent(&'a mut u8, RangeInclusive<u32>),
    Time(&'a mut Millis, RangeInclusive<u32>),
    Rotation(&'a mut Rotation),
    Theme(&'a mut String, &'a [Theme]),
    FirstClick(&'a mut FirstClick),
    QuestionMarks(&'a mut QuestionMarks),
    OpenOn(&'a mut OpenOn),
}

const fn row(table: Table, key: &'static str, field: fn(&mut Config) -> Field<'_>) -> Setting {
    Setting { table, key, field }
}

pub(super) fn of(table: Table) -> impl Iterator<Item = &'static Setting> {
    SETTINGS.iter().filter(move |row| row.table == table)
}

pub(super) fn read(outline: &Outline, config: &mut Config, problems: &mut Vec<Problem>) {
    for &table in Table::VARIANTS {
        if of(table).next().is_none() {
            continue;
        }
        for entry in table.check_keys(outline.entries(table), problems) {
            for setting in of(table).filter(|setting| entry.is(setting.key)) {
                problems.extend((setting.field)(config).read(entry).err());
            }
        }
    }
}

/// The keys of `table`, each with its value as TOML.
pub(super) fn written(table: Table, config: &Config) -> Vec<(String, String)> {
    let mut config = config.clone();
    of(table)
        .map(|row| (row.key.to_owned(), (row.field)(&mut config).written()))
        .collect()
}

impl Field<'_> {
    fn read(self, entry: &Entry) -> Result<(), Problem> {
        let whole = |range| entry.read(|it| value::whole(value::number(it), range));
        let auto = value::is_auto(&entry.value);
        match self {
            Field::Switch(field) => *field = entry.read(value::switch)?,
            Field::SwitchOrAuto(field) if auto => *field = None,
            Field::SwitchOrAuto(field) => {
                let switch = value::switch(&entry.value);
                *field = Some(switch.map_err(|_| entry.rejected("write true, false or \"auto\""))?);
            }
            Field::SizeOrAuto(field) if auto => *field = None,
            Field::SizeOrAuto(field) => *field = Some(entry.read(window_size)?),
            Field::Volume(field) => *field = whole(0..=10)? as u8,
            Field::Percent(field, range) => {
                let percent = value::percentage(&entry.value).or(value::number(&entry.value));
                *field = entry.read(|_| value::whole(percent, range))? as u8;
            }
            Field::Time(field, range) => *field = whole(range)?.into(),
            Field::Rotation(field) => *field = entry.read(rotation)?,
            Field::Theme(field, themes) => *field = theme::chosen(entry, themes)?.name.clone(),
            Field::FirstClick(field) => *field = entry.read(Choice::read)?,
            Field::QuestionMarks(field) => *field = entry.read(Choice::read)?,
            Field::OpenOn(field) => *field = entry.read(Choice::read)?,
        }
        Ok(())
    }

    fn written(self) -> String {
        match self {
            Field::Switch(switch) | Field::SwitchOrAuto(Some(switch)) => switch.to_string(),
            Field::SwitchOrAuto(None) | Field::SizeOrAuto(None) => quoted("auto"),
            Field::SizeOrAuto(Some((width, height))) => quoted(&format!("{width}x{height}")),
            Field::Volume(number) | Field::Percent(number, _) => number.to_string(),
            Field::Time(time, _) => time.to_string(),
            Field::Rotation(rotation) => rotation.degrees().to_string(),
            Field::Theme(name, _) => quoted(name),
            Field::FirstClick(choice) => choice.written(),
            Field::QuestionMarks(choice) => choice.written(),
            Field::OpenOn(choice) => choice.written(),
        }
    }
}

fn window_size(size: &Value) -> Result<(u32, u32), String> {
    value::parse_window_size(&value::text(size).unwrap_or_default())
}

fn rotation(degrees: &Value) -> Result<Rotation, String> {
    let degrees = value::whole(value::number(degrees), 0..=270).ok();
    degrees
        .and_then(|degrees| Rotation::from_degrees(degrees.into()))
        .ok_or_else(|| "write 0, 90, 180 or 270".to_owned())
}

impl Choice for FirstClick {
    const NAMES: &[(&str, Self)] = &[
        ("opening", Self::Opening),
        ("safe", Self::Safe),
        ("unprotected", Self::Unprotected),
    ];
}

impl Choice for QuestionMarks {
    const NAMES: &[(&str, Self)] = &[
        ("protect", Self::Protect),
        ("open", Self::Open),
        ("off", Self::Off),
    ];
}

impl Choice for OpenOn {
    const NAMES: &[(&str, Self)] = &[("release", Self::Release), ("press", Self::Press)];
}
