//! Brings the lines of an older file up to today's version, before anything else reads them.

use serde_json::{Map, Value, json};

/// A change that the version after `from` made to one kind of line. It must leave a line that is
/// already in the later form as it is, since damage can hide a file's version.
struct Migration {
    from: u64,
    line: &'static str,
    change: fn(&mut Map<String, Value>),
}

/// The oldest comes first.
const MIGRATIONS: [Migration; 5] = [
    Migration {
        from: 1,
        line: "game",
        change: name_the_course,
    },
    Migration {
        from: 2,
        line: "save",
        change: name_the_state,
    },
    Migration {
        from: 2,
        line: "stage",
        change: list_the_rules,
    },
    Migration {
        from: 2,
        line: "score",
        change: spell_as_a_past_game,
    },
    Migration {
        from: 2,
        line: "recent",
        change: spell_as_a_past_game,
    },
];

/// The line as today's version would have written it, if that differs.
pub(super) fn migrate(version: u64, text: &str) -> Option<String> {
    let name = text.split('"').nth(1)?;
    let is_due = |step: &&Migration| step.from >= version && step.line == name;
    let mut due = MIGRATIONS.iter().filter(is_due).peekable();
    due.peek()?;
    let mut line: Value = serde_json::from_str(text).ok()?;
    for step in due {
        (step.change)(line.get_mut(name)?.as_object_mut()?);
    }
    Some(line.to_string())
}

/// Version 1 knew one course, and gave it a board that meant nothing.
fn name_the_course(game: &mut Map<String, Value>) {
    if game.get("mode") == Some(&json!("arcade")) {
        game.insert("mode".into(), json!("run/endless"));
        game.insert("edition".into(), json!(1));
        game.retain(|key, _| !["name", "board", "first_click"].contains(&key.as_str()));
    }
}

/// Version 2 knew only whether a save's clock was stopped.
fn name_the_state(save: &mut Map<String, Value>) {
    if let Some(Value::Bool(is_stopped)) = save.remove("clean") {
        let state = if is_stopped { "stopped" } else { "running" };
        save.insert("state".into(), json!(state));
    }
}

/// Version 2 had one switch for all that set the Expedition apart from the endless run.
fn list_the_rules(stage: &mut Map<String, Value>) {
    if stage.remove("is_campaign") == Some(json!(true)) {
        let rules = json!([
            "defusing",
            "canary",
            "every_dig_pays",
            "flags_only",
            "mines_stay_hidden",
            "pause_costs_combo",
            "slow_answers",
            "gear",
            "stars",
            "tips",
        ]);
        stage.extend([("rules".into(), rules), ("redeals".into(), json!(3))]);
    }
    if let Some(Value::Object(harder)) = stage.get_mut("harder") {
        list_the_rules(harder);
    }
}

/// Version 2 had one form for a score and another for a recent game, and each left out what its
/// list did not show. The values that fill those gaps are never shown either.
fn spell_as_a_past_game(game: &mut Map<String, Value>) {
    let Some(time) = game.remove("time_ms") else {
        return;
    };
    game.insert("ms".into(), time);
    let player = game.insert("name".into(), json!(""));
    game.insert("player".into(), player.unwrap_or(json!("")));
    game.entry("result").or_insert(json!("won"));
    game.entry("device").or_insert(json!("keys"));
}
