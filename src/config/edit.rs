//! What the settings screens can change in a config file.

use std::fmt::Display;

use serde::Deserialize;
use strum::VariantArray;
use toml::Value;
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::difficulty::{Difficulty, DifficultyTable};
use super::forgiving::{Entry, Outline};
use super::names::{clean, same_name};
use super::{encoding, forms, problem::Problem, rewrite::Draft, schema::Table, settings::Config};
use crate::input::{Action, Key, MouseButton, PadButton};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    /// [`Config::edits_to`] makes these, so that no caller has to spell a table or a key.
    Set {
        table: &'static str,
        key: &'static str,
        value: Value,
    },
    BindKeys(Vec<(Action, Vec<Key>)>),
    BindPad(Vec<(Action, Vec<PadButton>)>),
    BindMouse(Vec<(Action, Vec<MouseButton>)>),
    ResetKeys,
    ResetPad,
    ResetMouse,
    /// Takes the place of the difficulty named in `replacing`, and of any with its own name.
    PutDifficulty {
        replacing: Option<String>,
        difficulty: Difficulty,
    },
    /// If the difficulty replaced a preset, that comes back.
    RemoveDifficulty(String),
}

/// Changes a config file, and keeps its comments, order, spellings, encoding and line ends.
///
/// Refuses a file that it cannot parse, since it might misplace the change.
pub(crate) fn edit(bytes: &[u8], edit: &Edit) -> Result<Vec<u8>, Problem> {
    let text = encoding::decode(bytes);
    if let Some(error) = Outline::of(&text).syntax_errors.into_iter().next() {
        return Err(error);
    }
    let saved = encoding::encode_like(bytes, &edit.applied_to(text));
    saved.ok_or_else(|| Problem::with_file("some of its bytes are damaged; save it as UTF-8"))
}

impl Config {
    /// The edits that save each setting in which `changed` differs from this.
    pub(crate) fn edits_to(&self, changed: &Config) -> Vec<Edit> {
        let [old, new] = [self, changed].map(|it| Value::try_from(it).expect("it is TOML"));
        let edit = |table: &'static str, key: &'static str| {
            let (old, new) = (old.get(table)?.get(key)?, new.get(table)?.get(key)?);
            let value = new.clone();
            (old != new).then_some(Edit::Set { table, key, value })
        };
        let keys = |&table: &Table| table.keys().iter().map(move |key| (table.into(), key));
        let all = Table::VARIANTS.iter().flat_map(keys);
        all.filter_map(|(table, key)| edit(table, key)).collect()
    }
}

impl Edit {
    pub(super) fn applied_to(&self, text: String) -> String {
        let table = match self {
            Edit::Set { table, .. } => Table::named(table).expect("an edit names a real table"),
            Edit::BindKeys(_) | Edit::ResetKeys => Table::Keys,
            Edit::BindPad(_) | Edit::ResetPad => Table::Pad,
            Edit::BindMouse(_) | Edit::ResetMouse => Table::Mouse,
            Edit::PutDifficulty { .. } | Edit::RemoveDifficulty(_) => Table::Difficulty,
        };
        let mut draft = Draft::new(text, table);
        match self {
            Edit::Set { key, value, .. } => draft.set(key, &written(value)),
            Edit::BindKeys(changes) => bind(&mut draft, changes),
            Edit::BindPad(changes) => bind(&mut draft, changes),
            Edit::BindMouse(changes) => bind(&mut draft, changes),
            Edit::ResetKeys | Edit::ResetPad | Edit::ResetMouse => {
                for nth in 0..draft.sections().len() {
                    draft.remove_in(nth, |_| true);
                }
            }
            Edit::PutDifficulty {
                replacing,
                difficulty,
            } => put(&mut draft, replacing.as_deref(), difficulty),
            Edit::RemoveDifficulty(name) => draft.remove_sections(&places(&draft, name)),
        }
        draft.into_text()
    }
}

/// A value as TOML. Text goes in double quotes, the only kind that can hold any character in any
/// encoding.
fn written(value: &Value) -> String {
    match value {
        Value::String(rows) if rows.contains('\n') => {
            TomlStringBuilder::new(rows).as_ml_basic().to_toml_value()
        }
        Value::String(text) => TomlStringBuilder::new(text).as_basic().to_toml_value(),
        Value::Array(all) => {
            format!("[{}]", Vec::from_iter(all.iter().map(written)).join(", "))
        }
        other => other.to_string(),
    }
}

fn bind(draft: &mut Draft, changes: &[(Action, Vec<impl Display>)]) {
    for (action, buttons) in changes {
        draft.set(&action.to_string(), &written(&forms::buttons(buttons)));
    }
}

fn put(draft: &mut Draft, replacing: Option<&str>, new: &Difficulty) {
    let mut namesakes = places(draft, &new.name);
    let replaced = replacing.and_then(|name| places(draft, name).first().copied());
    let nth = replaced.or(namesakes.first().copied());
    let nth = nth.unwrap_or_else(|| draft.add_section());

    // A `toml::Table` sorts its keys, but text keeps the order of the fields.
    let text = toml::to_string(new).expect("a difficulty is a table");
    let values: toml::Table = text.parse().expect("a difficulty is a table");
    for Entry { key, .. } in &Outline::of(&text).sections[0].entries {
        if !already_says(draft.sections()[nth].entry(key), key, &values, new) {
            draft.set_in(nth, key, &written(&values[key]));
        }
    }
    // A key that the new difficulty lacks must go, such as `mines` when it has `mine_chance`.
    let keys = || Table::Difficulty.keys().iter();
    draft.remove_in(nth, |it| {
        keys().any(|key| it.is(key) && !values.contains_key(key))
    });
    namesakes.retain(|&other| other != nth);
    draft.remove_sections(&namesakes);
}

/// Whether the `values` of `new` still describe it with this entry, or with none, for `key`. If so
/// the file keeps its spelling, such as `"25%"`.
fn already_says(entry: Option<&Entry>, key: &str, values: &toml::Table, new: &Difficulty) -> bool {
    let with = |value: Option<Value>| {
        let mut values = values.clone();
        values.remove(key);
        values.extend(value.map(|value| (key.to_owned(), value)));
        DifficultyTable::deserialize(values)
    };
    let read = |entry: &Entry| entry.read(|value| with(Some(value))).ok();
    let table = entry.map_or_else(|| with(None).ok(), read);
    table.is_some_and(|table| table.resolve(None).is_ok_and(|it| it == *new))
}

/// Which of the `[[difficulty]]` sections have this name.
fn places(draft: &Draft, name: &str) -> Vec<usize> {
    let name = clean(name);
    let sections = draft.sections();
    let named = |&nth: &usize| {
        let found = sections[nth].entry("name").map(|it| it.read(forms::name));
        matches!(found, Some(Ok(found)) if same_name(&found, &name))
    };
    (0..sections.len()).filter(named).collect()
}
