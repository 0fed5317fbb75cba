//! What the settings screens can change in a config file.

use super::buttons::{self, Button};
use super::difficulty::{self, ANY_LOGIC, Difficulty};
use super::names::{clean, same_name};
use super::outline::{Entry, Outline};
use super::rewrite::Draft;
use super::table::Table;
use super::value::{self, Choice, quoted};
use super::{Problem, encoding};
use crate::input::{Action, Key, PadButton};
use crate::solver::Grade;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    /// `table` and `key` are spelled as in `config/default.toml`.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Bool(bool),
    Number(i64),
    Text(String),
}

/// Changes a config file, and keeps its comments, order, spellings, encoding and line ends.
///
/// Refuses a file that it cannot parse, since it might misplace the change.
pub(crate) fn edit(bytes: &[u8], edit: &Edit) -> Result<Vec<u8>, Problem> {
    let file = encoding::decode(bytes);
    if let Some(error) = Outline::of(&file.text).syntax_errors.into_iter().next() {
        return Err(error);
    }
    if file.damaged {
        return Err(Problem::with_file("its UTF-16 is damaged; save it again"));
    }
    Ok(file.format.encode(&edit.applied_to(file.text)))
}

impl Edit {
    pub(super) fn applied_to(&self, text: String) -> String {
        let table = self.table();
        let mut draft = Draft::new(text, table);
        match self {
            Edit::Set { key, value, .. } => draft.set(table, key, &value.written()),
            Edit::BindKeys(changes) => bind(&mut draft, changes),
            Edit::BindPad(changes) => bind(&mut draft, changes),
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

impl Value {
    fn written(&self) -> String {
        match self {
            Value::Bool(switch) => switch.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => quoted(text),
        }
    }
}

fn bind<B: Button>(draft: &mut Draft, changes: &[(Action, Vec<B>)]) {
    for (action, buttons) in changes {
        draft.set(B::TABLE, &action.to_string(), &buttons::list(buttons));
    }
}

fn put(draft: &mut Draft, replacing: Option<&str>, new: &Difficulty) {
    let table = Table::Difficulty;
    let written = difficulty::written(new);
    let worth_adding = |key: &str| key != "logic" || new.logic != ANY_LOGIC;

    let namesakes = places(draft, &new.name);
    let replaced = replacing.and_then(|name| places(draft, name).first().copied());
    let Some(nth) = replaced.or(namesakes.first().copied()) else {
        let entries = written.into_iter().filter(|(key, _)| worth_adding(key));
        return draft.add_section(table, entries);
    };

    for (key, value) in &written {
        let outdated = match draft.sections(table)[nth].entry(key) {
            Some(entry) => !already_says(entry, key, new),
            None => worth_adding(key),
        };
        if outdated {
            draft.set_in(table, nth, key, value);
        }
    }
    // Of `mines` and `mine_chance`, only one may stay.
    draft.remove_in(table, nth, |entry| {
        let ours = written.iter().any(|(key, _)| entry.is(key));
        !ours && difficulty::KEYS.iter().any(|key| entry.is(key))
    });
    for other in namesakes.into_iter().rev().filter(|&other| other != nth) {
        draft.remove_section(table, other);
    }
}

/// A value that is still right keeps its spelling, such as `"25%"`.
fn already_says(entry: &Entry, key: &str, new: &Difficulty) -> bool {
    let size = new.spec.size();
    match key {
        "name" => entry.read(value::name).as_ref() == Ok(&new.name),
        "width" => difficulty::side(entry) == Ok(size.width().into()),
        "height" => difficulty::side(entry) == Ok(size.height().into()),
        "mines" => difficulty::with_count(size, entry) == Ok(new.spec),
        "mine_chance" => difficulty::with_chance(size, entry) == Ok(new.spec),
        _ => entry.read(Grade::read) == Ok(new.logic),
    }
}

/// Which of the `[[difficulty]]` sections have this name.
fn places(draft: &Draft, name: &str) -> Vec<usize> {
    let name = clean(name);
    let sections = draft.sections(Table::Difficulty);
    let named = |&nth: &usize| {
        let found = sections[nth].entry("name").map(|it| it.read(value::name));
        matches!(found, Some(Ok(found)) if same_name(&found, &name))
    };
    (0..sections.len()).filter(named).collect()
}
