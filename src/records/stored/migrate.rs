//! Brings the lines of an older file up to today's version, before anything else reads them.

use serde_json::{Value, json};

/// A change that the version after `from` made to one kind of line.
struct Migration {
    from: u64,
    line: &'static str,
    change: fn(&mut Value),
}

/// The oldest comes first.
const MIGRATIONS: [Migration; 1] = [Migration {
    from: 1,
    line: "game",
    change: name_the_course,
}];

/// The line as today's version would have written it, if that differs.
pub(super) fn migrate(version: u64, text: &str) -> Option<String> {
    let name = text.split('"').nth(1)?;
    let is_due = |step: &&Migration| step.from >= version && step.line == name;
    let mut due = MIGRATIONS.iter().filter(is_due).peekable();
    due.peek()?;
    let mut line: Value = serde_json::from_str(text).ok()?;
    for step in due {
        (step.change)(line.get_mut(name)?);
    }
    Some(line.to_string())
}

/// Version 1 knew one course, and gave it a board that meant nothing.
fn name_the_course(game: &mut Value) {
    if game["mode"] == "arcade" {
        game["mode"] = json!("run/endless");
        game["edition"] = json!(1);
        for key in ["name", "board", "first_click"] {
            game[key] = Value::Null;
        }
    }
}
