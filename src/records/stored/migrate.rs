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
const MIGRATIONS: [Migration; 8] = [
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
        line: "stage",
        change: give_the_stage_its_id,
    },
    Migration {
        from: 2,
        line: "game",
        change: name_the_single_stage,
    },
    Migration {
        from: 2,
        line: "expedition",
        change: key_the_stars_by_id,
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

/// Version 2 knew a stage of the Expedition by its row in this list. A second id is the harder way's.
const FIRST_EDITION_IDS: [&[&str]; 24] = [
    &["first-furrow"],
    &["stony-lane", "the-thicket"],
    &["the-orchard"],
    &["mole-king"],
    &["tea-break-1"],
    &["the-shaft"],
    &["long-drop", "the-chimney"],
    &["lost-miners"],
    &["great-bat"],
    &["tea-break-2"],
    &["worn-steps"],
    &["colonnade", "the-temple"],
    &["the-well"],
    &["octopus"],
    &["tea-break-3"],
    &["honeycomb"],
    &["the-larder", "royal-jelly"],
    &["old-comb"],
    &["queen-bee"],
    &["tea-break-4"],
    &["hot-work"],
    &["bomb-line", "the-furnace"],
    &["the-cages"],
    &["the-drill"],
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

fn first_edition_id(row: u64, is_harder: bool) -> Option<&'static str> {
    let ways = FIRST_EDITION_IDS.get(usize::try_from(row).ok()?)?;
    ways.get(usize::from(is_harder)).copied()
}

/// Every id is its stage's name, but for the bonus rounds, which share a name.
fn give_the_stage_its_id(stage: &mut Map<String, Value>) {
    if let Some(Value::String(name)) = stage.get("name") {
        let mut id = name.to_lowercase().replace(' ', "-");
        if stage.get("goal") == Some(&json!("bonus")) {
            let world = stage.get("world").and_then(Value::as_u64).unwrap_or(0);
            id = format!("{id}-{}", world.saturating_add(1));
        }
        stage.entry("id").or_insert(json!(id));
    }
    if let Some(Value::Object(harder)) = stage.get_mut("harder") {
        give_the_stage_its_id(harder);
    }
}

/// Version 2 practised a stage at the one timed pace, as `run/stage/plain/3`.
fn name_the_single_stage(game: &mut Map<String, Value>) {
    let mode = game.get("mode").and_then(Value::as_str).unwrap_or_default();
    if let ["run", "stage", way @ ("plain" | "harder"), row] = Vec::from_iter(mode.split('/'))[..]
        && let Some(id) = (row.parse().ok()).and_then(|row| first_edition_id(row, way == "harder"))
    {
        game.insert("mode".into(), json!(format!("run/stage/arcade/{id}")));
    }
}

/// Version 2 listed each stage's row, whether it was the harder way, and its stars.
fn key_the_stars_by_id(progress: &mut Map<String, Value>) {
    if let Some(stars) = progress.get_mut("stars")
        && let Ok(rows) = serde_json::from_value::<Vec<(u64, bool, u8)>>(stars.clone())
    {
        let with_id = |(row, is_harder, count)| Some((first_edition_id(row, is_harder)?, count));
        *stars = rows.into_iter().filter_map(with_id).collect();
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
