//! The `[keys]` and `[pad]` tables.

use std::fmt::Display;

use strum::VariantArray;
use toml_edit::Value;

use super::forgiving::{self, Entry, Known};
use super::names;
use super::problem::Problem;
use crate::input::{Action, Bindings, Conflict, Key, PadButton};

/// A key or a pad button.
pub(super) trait Button: Copy + PartialEq + Display {
    const NOUN: &str;
    /// This is the fix for a name that is like none of the real ones.
    const ADVICE: &str;

    fn named(name: &str) -> Option<Self>;

    /// The names to suggest.
    fn names() -> Vec<String>;
}

impl Button for Key {
    const NOUN: &str = "key";
    const ADVICE: &str = "name one key of a US keyboard, like \"F\" or \"Left Ctrl\"";

    fn named(name: &str) -> Option<Self> {
        Key::named(name)
    }

    fn names() -> Vec<String> {
        let names = Key::with_names().map(|key| key.to_string());
        names.chain(["Enter".to_owned()]).collect()
    }
}

impl Button for PadButton {
    const NOUN: &str = "button";
    const ADVICE: &str = "name one button, like \"a\", \"start\", \"l1\" or \"dpup\"";

    fn named(name: &str) -> Option<Self> {
        PadButton::named(name)
    }

    fn names() -> Vec<String> {
        let names = PadButton::VARIANTS.iter().map(PadButton::to_string);
        names.chain(["select".to_owned()]).collect()
    }
}

pub(super) fn read<B: Button>(
    entries: &Known,
    bindings: &mut Bindings<B>,
    problems: &mut Vec<Problem>,
) {
    let mut wishes = Vec::new();
    let mut lines = [0; Action::VARIANTS.len()];
    for (key, entry) in entries {
        let action: Action = key.parse().expect("the keys of bindings are actions");
        lines[action as usize] = entry.line;
        wishes.extend(wish(entry, problems).map(|buttons| (action, buttons)));
    }

    let conflicts;
    (*bindings, conflicts) = bindings.overlaid(&wishes);
    let noun = B::NOUN;
    for (action, conflict) in conflicts {
        let message = match conflict {
            Conflict::Taken { button, by } => format!(
                "\"{button}\" is bound to both {action} and {by} (line {}); change one",
                lines[by as usize]
            ),
            Conflict::Needed { button, by } => {
                format!("the menus need \"{button}\" for {by}; give {by} another {noun} first")
            }
            Conflict::Stranded {
                button,
                action: other,
            } => format!(
                "{action} takes \"{button}\" from {other}; give {other} another {noun}, \
                 or write {other} = []"
            ),
            Conflict::Empty => format!("the menus need {action}; give it a {noun}"),
        };
        problems.push(Problem::at(lines[action as usize], message));
    }
}

/// The buttons that an entry names. `None` if it has nothing but mistakes.
fn wish<B: Button>(entry: &Entry, problems: &mut Vec<Problem>) -> Option<Vec<B>> {
    let items: Vec<&Value> = match &entry.value {
        Value::Array(list) => list.iter().collect(),
        single => vec![single],
    };
    let problems_before = problems.len();
    let mut buttons = Vec::new();
    for item in items {
        let space_bar = (item.as_str() == Some(" ")).then(|| "Space".to_owned());
        let Some(text) = space_bar.or_else(|| forgiving::text(item)) else {
            problems.push(entry.rejected(B::ADVICE));
            continue;
        };
        let names = match B::named(&text) {
            Some(_) => vec![text.as_str()],
            None => text.split(',').map(str::trim).collect(),
        };
        for name in names {
            match B::named(name) {
                Some(button) => buttons.push(button),
                None if name.is_empty() || names::same_word(name, "none") => {}
                None => problems.push(Problem::at(entry.line, unknown::<B>(name))),
            }
        }
    }
    (!buttons.is_empty() || problems.len() == problems_before).then_some(buttons)
}

fn unknown<B: Button>(name: &str) -> String {
    let combination = name.split('+').all(|part| B::named(part).is_some());
    let fix = match names::nearest(name, &B::names()) {
        _ if combination => format!("a combination cannot be bound, so name one {}", B::NOUN),
        Some(near) => format!("did you mean \"{near}\"?"),
        None => B::ADVICE.to_owned(),
    };
    format!("no {} is named \"{}\"; {fix}", B::NOUN, names::clean(name))
}
