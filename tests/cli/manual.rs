//! The manual's tables of settings are made from the comments in `config/default.toml`.

use std::fs;

const DEFAULTS: &str = include_str!("../../config/default.toml");
const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/configuration.md");

/// A Markdown table of the keys under `header`, each with its default and the comment above it.
fn table_of(header: &str) -> String {
    let mut table = "| Key | Default | Meaning |\n|---|---|---|\n".to_owned();
    let mut comment = Vec::new();
    let lines = DEFAULTS.lines().skip_while(|&line| line != header).skip(1);
    for line in lines.take_while(|line| !line.is_empty()) {
        if let Some(text) = line.strip_prefix("# ") {
            comment.push(text);
            continue;
        }
        let (key, default) = line.split_once(" = ").unwrap();
        assert!(!comment.is_empty(), "{key} needs a comment above it");
        table += &format!("| `{key}` | `{default}` | {} |\n", comment.join(" "));
        comment.clear();
    }
    table
}

#[test]
fn the_manual_has_every_setting_with_its_default() {
    let old = fs::read_to_string(MANUAL).unwrap().replace("\r\n", "\n");
    let mut new = old.clone();
    for header in ["[game]", "[controls]", "[display]", "[sound]"] {
        let heading = format!("## `{header}`\n\n");
        let start = new.find(&heading).unwrap() + heading.len();
        let end = start + new[start..].find("\n\n").unwrap();
        new.replace_range(start..=end, &table_of(header));
    }
    if new != old {
        fs::write(MANUAL, new).unwrap();
        panic!("docs/configuration.md was out of date, and has been rewritten: commit it");
    }
}
