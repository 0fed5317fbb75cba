//! What the settings screens can change in a config file.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::difficulty::{Difficulty, DifficultyTable};
use super::forgiving::{Entry, Outline};
use super::names::{clean, same_name};
use super::problem::Problem;
use super::rewrite::Draft;
use super::schema::Table;
use super::settings::Config;
use super::{encoding, forms};
use crate::input::{Action, Key, PadButton};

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
    ResetKeys,
    ResetPad,
    /// Takes the place of the difficulty named in `replacing`, and of any with its own name.
    PutDifficulty {
        replacing: Option<String>,
        difficulty: Difficulty,
    },
    /// If the difficulty replaced a preset, that comes back.
    RemoveDifficulty(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Value {
    Bool(bool),
    Number(i64),
    Text(String),
}

/// Changes a config file, and keeps its comments, order, spellings, encoding and line ends.
///
/// Refuses a file that it cannot parse, since it might misplace the change.
pub(crate) fn edit(bytes: &[u8], edit: &Edit) -> Result<Vec<u8>, Problem> {
    let (text, format) = encoding::decode(bytes);
    if let Some(error) = Outline::of(&text).syntax_errors.into_iter().next() {
        return Err(error);
    }
    let saved = format.encode(&edit.applied_to(text));
    saved.ok_or_else(|| Problem::with_file("some of its bytes are damaged; save it as UTF-8"))
}

impl Config {
    /// The edits that save each single-valued setting in which `changed` differs from this.
    pub(crate) fn edits_to(&self, changed: &Config) -> Vec<Edit> {
        let [old, new] = [self, changed].map(|it| toml::Value::try_from(it).expect("it is TOML"));
        let edit = |table: &'static str, key: &'static str| {
            let value = new
                .get(table)?
                .get(key)
                .filter(|&it| *it != old[table][key])?;
            let value = value.clone().try_into().ok()?;
            Some(Edit::Set { table, key, value })
        };
        let keys = |&table: &Table| table.keys().iter().map(move |key| (table.into(), key));
        let all = Table::VARIANTS.iter().flat_map(keys);
        all.filter_map(|(table, key)| edit(table, key)).collect()
    }
}

impl Edit {
    pub(super) fn applied_to(&self, text: String) -> String {
        let table = self.table();
        let mut draft = Draft::new(text, table);
        match self {
            Edit::Set { key, value, .. } => draft.set(table, key, &written(value)),
            Edit::BindKeys(changes) => bind(&mut draft, table, changes),
            Edit::BindPad(changes) => bind(&mut draft, table, changes),
            Edit::ResetKeys | Edit::ResetPad => {
                for nth in 0..draft.sections(table).len() {
                    draft.remove_in(table, nth, |_| true);
                }
            }
            Edit::PutDifficulty {
                replacing,
                difficulty,
            } => put(&mut draft, replacing.as_deref(), difficulty),
            Edit::RemoveDifficulty(name) => {
                for nth in places(&draft, name).into_iter().rev() {
                    draft.remove_section(table, nth);
                }
            }
        }
        draft.into_text()
    }

    fn table(&self) -> Table {
        match self {
            Edit::Set { table, .. } => Table::named(table).expect("an edit names a real table"),
            Edit::BindKeys(_) | Edit::ResetKeys => Table::Keys,
            Edit::BindPad(_) | Edit::ResetPad => Table::Pad,
            Edit::PutDifficulty { .. } | Edit::RemoveDifficulty(_) => Table::Difficulty,
        }
    }
}

/// A value as TOML. Text goes in double quotes, the only kind that can hold any character in any
/// encoding.
fn written(value: impl Serialize) -> String {
    match toml::Value::try_from(value).expect("a setting is TOML") {
        toml::Value::String(text) => TomlStringBuilder::new(&text).as_basic().to_toml_value(),
        toml::Value::Array(all) => {
            format!("[{}]", Vec::from_iter(all.iter().map(written)).join(", "))
        }
        other => other.to_string(),
    }
}

fn bind(draft: &mut Draft, table: Table, changes: &[(Action, Vec<impl Display>)]) {
    for (action, buttons) in changes {
        draft.set(
            table,
            &action.to_string(),
            &written(forms::buttons(buttons)),
        );
    }
}

fn put(draft: &mut Draft, replacing: Option<&str>, new: &Difficulty) {
    let table = Table::Difficulty;
    let values = toml::Table::try_from(new).expect("a difficulty is a table");
    // A `toml::Table` sorts its keys, but text keeps the order of the fields.
    let text = toml::to_string(new).expect("a difficulty is a table");
    let in_order = &Outline::of(&text).sections[0].entries;

    let namesakes = places(draft, &new.name);
    let replaced = replacing.and_then(|name| places(draft, name).first().copied());
    let Some(nth) = replaced.or(namesakes.first().copied()) else {
        let keys = in_order.iter().map(|entry| entry.key.as_str());
        let needed = keys.filter(|key| !already_says(None, key, &values, new));
        return draft.add_section(table, needed.map(|key| (key, written(&values[key]))));
    };

    for Entry { key, .. } in in_order {
        if !already_says(draft.sections(table)[nth].entry(key), key, &values, new) {
            draft.set_in(table, nth, key, &written(&values[key]));
        }
    }
    // A key that the new difficulty lacks must go, such as `mines` when it has `mine_chance`.
    let unset = Vec::from_iter(table.keys().iter().filter(|key| !values.contains_key(*key)));
    draft.remove_in(table, nth, |entry| unset.iter().any(|key| entry.is(key)));
    for other in namesakes.into_iter().rev().filter(|&other| other != nth) {
        draft.remove_section(table, other);
    }
}

/// Whether the `values` of `new` still describe it with this entry, or with none, for `key`. If so
/// the file keeps its spelling, such as `"25%"`.
fn already_says(entry: Option<&Entry>, key: &str, values: &toml::Table, new: &Difficulty) -> bool {
    let with = |value: Option<toml::Value>| {
        let mut values = values.clone();
        values.remove(key);
        values.extend(value.map(|value| (key.to_owned(), value)));
        DifficultyTable::deserialize(values)
    };
    let table = entry.map_or(with(None).ok(), |it| {
        it.read(|value| with(Some(value))).ok()
    });
    table.is_some_and(|table| table.resolve(None).is_ok_and(|it| it == *new))
}

/// Which of the `[[difficulty]]` sections have this name.
fn places(draft: &Draft, name: &str) -> Vec<usize> {
    let name = clean(name);
    let sections = draft.sections(Table::Difficulty);
    let named = |&nth: &usize| {
        let found = sections[nth].entry("name").map(|it| it.read(forms::name));
        matches!(found, Some(Ok(found)) if same_name(&found, &name))
    };
    (0..sections.len()).filter(named).collect()
}
