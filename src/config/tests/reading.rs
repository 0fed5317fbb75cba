//! Files that are untidy, and mean what a tidy one does.

use super::*;
use crate::gfx::{Rgb, Role};
use crate::input::Action;
use crate::rules::QuestionMarks;
use crate::solver::Grade;

#[test]
fn a_file_changes_only_what_it_names() {
    let (config, default) = (clean(SAMPLE), Config::default());
    assert_eq!(config.game.first_click, FirstClick::Safe);
    assert!(!config.game.rules.limit_flags && config.game.rules.click_chords);
    assert_eq!(config.difficulties[..4], standard(&default));
    assert_eq!(standard(&config)[4..], [board("Crème", 40, 25, 250)]);
    assert_eq!(config.keys.buttons(Action::Dig), [Key(44), Key(224)]);
    assert_eq!(config.keys.buttons(Action::Flag), [key("F")]);
    assert_eq!(config.pad.buttons(Action::Odds), [PadButton::Select]);
    assert_eq!(config.controls.dead_zone, 20);
    assert_eq!(config.display.size, Some((640, 480)));
    assert_eq!((config.sound.music, config.sound.effects), (0, 7));

    let mut palette = default.themes[1].palette;
    palette[Role::Tile] = Rgb(255, 136, 0);
    assert_eq!(config.theme().palette, palette);
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    for file in encodings(SAMPLE) {
        assert_eq!(clean(file), clean(SAMPLE));
    }
}

#[test]
fn spellings_make_no_difference() {
    for (tidy, untidy) in [
        ("[game]", "  [ GAME ]  # rules"),
        ("first_click", "First-Click"),
        ("\"safe\"", "' Safe '"),
        ("\"safe\"", "'ｓａｆｅ'"),
        (" = ", "\u{a0}=\u{a0}"),
        ("= false", "= False # no"),
        ("= false", "= \"no\""),
        ("[[difficulty]]", "[Difficulty]"),
        ("Crème", " Cre\u{300}me\\u0007"),
        ("width", "columns"),
        ("width", "Cols"),
        ("height = 25", "rows = 25.0"),
        ("= 250", "= \"250\""),
        ("= 250", "＝ ２５０"),
        ("\"Space\", ", "\"Space\"，"),
        ("\"Space\", ", "\n\"Space\"、\n"),
        ("= false", "= 0"),
        ("= 250", "= \"25 %\""),
        (
            "[\"Space\", \"Left Ctrl\"]",
            "[\n\" \", # bar\n\"lctrl\",\n]",
        ),
        ("[\"Space\", \"Left Ctrl\"]", "\"space, ctrl\""),
        ("\"Escape\"", "[\"ESC\", \"escape\"]"),
        ("\"back\"", "\"Select\""),
        ("= 20", "= \"20%\""),
        ("theme = \"Ember\"", "theme = \"EMBER\""),
        ("640x480", "640 X 480"),
        ("#ff8800", "F80"),
        ("music = 0", "[game]\n[sound]\nmusic = 0"),
    ] {
        assert!(SAMPLE.contains(tidy), "{tidy}");
        let config = clean(SAMPLE.replace(tidy, untidy));
        assert_eq!(config, clean(SAMPLE), "{untidy}");
    }
}

#[test]
fn the_order_of_a_difficultys_keys_makes_no_difference() {
    let keys = "name='A' logic='pair' about='B' limit_flags=false width=9 height=8 mines='10%'";
    let mut lines = Vec::from_iter(keys.split(' '));
    let mut expected = board("A", 9, 8, 7);
    (expected.logic, expected.about) = (Grade::Pair, Some("B".to_owned()));
    expected.overrides.limit_flags = Some(false);
    for _ in 0..lines.len() {
        lines.rotate_left(1);
        let config = clean(format!("[[difficulty]]\n{}", lines.join("\n")));
        assert_eq!(config.difficulties[4], expected, "{lines:?}");
    }
}

#[test]
fn dotted_keys_and_inline_tables_are_tables_too() {
    let config = clean(
        "game.question_marks = false\n\
         sound = { music = 1, mute = true }\n\
         difficulty = [\n\
           { name = 'A', width = 3, height = 4, mines = 5 },\n\
           { name = 'B', width = 6, height = 7, mines = 8 },\n\
         ]\n\
         theme.name = 'C'\n\
         theme.tile = '#010203'",
    );
    assert_eq!(config.game.rules.question_marks, QuestionMarks::Off);
    assert!(config.sound.music == 1 && config.sound.mute);
    let boards = [board("A", 3, 4, 5), board("B", 6, 7, 8)];
    assert_eq!(standard(&config)[4..], boards);
    assert_eq!(config.themes[4].palette[Role::Tile], Rgb(1, 2, 3));
}

#[test]
fn a_presets_name_replaces_it_in_place_and_inherits_the_rest() {
    let config = clean("[[difficulty]]\nname = 'expert'\nmines = 120\nlogic = 'pair'");
    let mut expert = board("expert", 30, 16, 120);
    expert.logic = Grade::Pair;
    assert_eq!(standard(&config).len(), 4);
    assert_eq!(config.difficulties[2], expert);
}

#[test]
fn a_chance_is_a_fraction_or_a_percentage() {
    for chance in ["0.125", "'0.125'", "'12.5%'"] {
        let config = clean(format!("[difficulty]\nname='Evil'\nmine_chance={chance}"));
        assert_eq!(config.difficulties[3].recipe.to_string(), "30x20/~12.5%");
        assert_eq!(clean(show(&config)).difficulties[3], config.difficulties[3]);
    }
}

#[test]
fn names_are_cleaned_bounded_and_found_in_any_case() {
    let long = "long".repeat(50);
    let names = SAMPLE.replace("Crème", "\\u001b[2J\\u202eCr\\nème");
    assert_eq!(clean(names).difficulties[4].name, "[2JCr ème");
    let config = clean(SAMPLE.replace("Crème", &long));
    assert_eq!(config.difficulty(&long).unwrap().name.len(), 40);

    let config = clean(SAMPLE);
    assert_eq!(config.difficulty("CRÈME").unwrap().name, "Crème");
    let error = |name| config.difficulty(name).unwrap_err();
    assert!(error("exprt").ends_with("did you mean \"Expert\"?"));
    assert!(error("hard").contains("choose Beginner, Intermediate, Expert, Evil"));
}

#[test]
fn what_is_shown_is_strict_toml_that_loads_as_itself() {
    let shown = show(&clean(SAMPLE));
    shown.parse::<toml::Table>().unwrap();
    assert!(shown.contains("dig = [\"Space\", \"Left Ctrl\"]\n"));
    assert_eq!(show(&clean(&shown)), shown);
}

#[test]
fn a_window_is_neither_tiny_nor_huge() {
    assert_eq!(parse_window_size("240X16384"), Ok((240, 16384)));
    for size in ["239x240", "240x16385", "0x0", "640", "-640x480", "1x2x3"] {
        assert!(parse_window_size(size).is_err(), "{size}");
    }
}
