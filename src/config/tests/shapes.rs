//! Shaped boards, rules of a difficulty's own, and the other things that a board's look needs.

use super::editing::{after, put};
use super::*;
use crate::generate::{Mines, Recipe};
use crate::gfx::{Rgb, Role};
use crate::play::Mode;
use crate::rules::QuestionMarks;

const ROWS: &str = ".##.##.\n#######\n.#####.\n..###..\n";

fn gem() -> String {
    format!(
        "[[difficulty]]\nname = 'Gem'\ngrid = 'hex'\nwrap = true\nhidden = '12.5%'\nmines = 4\n\
         outline = \"\"\"\n{ROWS}\"\"\"\n[sound]\nmusic = 1\n"
    )
}

fn own(config: Config) -> Difficulty {
    let mut all = config.difficulties.into_iter();
    all.find(|it| it.custom).unwrap()
}

#[test]
fn the_four_keys_combine_and_are_shown_whole() {
    let config = clean(gem());
    let recipe = own(config.clone()).recipe;
    let id = recipe.to_string();
    assert!(id.starts_with("7x4/4+hex+wrap+outline-") && id.ends_with("+hidden-12.5%"));
    assert_eq!(recipe.shape().outline(), ROWS);

    let shown = show(&config);
    assert!(shown.contains(&format!("outline = \"\"\"\n{ROWS}\"\"\"\n")));
    assert_eq!(clean(shown).difficulty("Gem"), config.difficulty("Gem"));
}

#[test]
fn an_untidy_outline_is_the_same_board() {
    let tidy = clean(gem());
    for file in encodings(&gem()) {
        assert_eq!(clean(file), tidy);
    }
    for (old, new) in [
        (ROWS, ".##.##\n#######\n.#####\n..###\n\n"),
        (ROWS, "\n   XX XX\n  XXXXXXX\n   XXXXX \n    XXX\n  "),
        (ROWS, &ROWS.replace('.', "\u{a0}")),
        (ROWS, &ROWS.replace('#', "█")),
        ("\"\"\"", "'''"),
        ("'hex'", "'Hex'"),
        ("'hex'", "'hexagon'"),
        ("'12.5%'", "0.125"),
        ("mines = 4", "mines = '21%'\nwidth = 7"),
    ] {
        assert_eq!(clean(gem().replace(old, new)), tidy, "{new}");
    }
}

#[test]
fn a_bad_shape_gets_its_line_and_the_rest_applies() {
    let wide = "#".repeat(1001);
    for (old, new, line, words) in [
        (ROWS, "", 7, "draw each cell as #"),
        (ROWS, "...\n", 7, "draw each cell as #"),
        (ROWS, &wide, 7, "1001x1: draw at most 1000"),
        ("mines = 4", "mines = 19", 6, "19 cells holds 1 to 18"),
        (ROWS, "##\n##\n##\n##\n", 4, "at least 3x4"),
        ("'hex'", "'knight'", 4, "at least 5x5"),
        ("..###..", "..###..\n...#", 4, "an even number of rows"),
        ("'hex'", "'round'", 3, "\"hex\", \"cross\" or"),
        ("'12.5%'", "'101%'", 5, "like \"10%\""),
        ("'12.5%'", "12", 5, "like \"10%\""),
        ("mines = 4", "mines = 4\nrows = 9", 7, "remove height"),
        ("..###..\n\"\"\"", "..###..", 7, "close the drawing"),
    ] {
        let config = with_mistake(&gem().replace(old, new), line, words);
        assert_eq!(config, clean("sound.music = 1"), "{new}");
    }
}

#[test]
fn an_edit_leaves_an_outline_as_it_was_drawn() {
    let file = gem()
        .replace('#', "o")
        .replace('.', " ")
        .replace("12 5", "12.5");
    let mut gem = own(clean(&file));
    let recipe = Recipe::new(gem.recipe.shape().clone(), Mines::Count(5)).unwrap();
    gem.recipe = recipe.with_hidden(125_000).unwrap();
    let change = put(Some("Gem"), gem.clone());
    assert_eq!(after(&file, &change), file.replace("= 4", "= 5"));

    let added = after(&starter(), &change);
    assert!(added.contains(ROWS));
    assert_eq!(own(clean(&added)), gem);
    assert_eq!(
        after(&added, &Edit::RemoveDifficulty("Gem".into())),
        starter()
    );
}

#[test]
fn a_difficulty_overrides_only_the_rules_that_it_names() {
    let config = clean(
        "[game]\nlimit_flags = false\nclick_chords = false\n\
         [[difficulty]]\nname = 'Evil'\nfirst_click = 'safe'\n\
         question_marks = false\nclick_chords = 'yes'",
    );
    let mut expected = config.game;
    expected.first_click = FirstClick::Safe;
    expected.rules.question_marks = QuestionMarks::Off;
    expected.rules.click_chords = true;
    let game = |config: &Config, nth| {
        config.game_for(&config.setup(&config.difficulties[nth], Mode::NoGuess))
    };
    assert_eq!(
        (game(&config, 3), game(&config, 2)),
        (expected, config.game)
    );
    assert_eq!(game(&clean(show(&config)), 3), expected);
}

#[test]
fn a_cell_size_is_pixels_or_auto() {
    let size = |value| {
        clean(format!("display.cell_size = {value}"))
            .display
            .cell_size
    };
    assert_eq!(
        ["24", "'24'", "'Auto'"].map(size),
        [Some(24), Some(24), None]
    );
    with_mistake("display.cell_size = 9", 1, "from 10 to 256, or \"auto\"");
}

#[test]
fn a_theme_with_unreadable_numbers_applies_with_a_warning() {
    let theme = "[[theme]]\nname = 'Dim'\nbase = 'Classic'\n";
    let config = with_mistake(&format!("{theme}two = '#bbb'"), 4, "two cannot be read");
    assert_eq!(config.themes.last().unwrap().name, "Dim");
    with_mistake(&format!("{theme}floor = '#000'"), 4, "four, seven cannot");
    clean(format!(
        "{theme}floor = '#c0c0c0'\nthree = '#f00'\neight = '#808080'"
    ));
    clean(crate::config::load::BUILT_IN_THEMES);
}

#[test]
fn a_theme_cannot_make_the_menus_unreadable() {
    let arcade = Config::default().theme().palette;
    let theme = "display.theme = 'A'\n[[theme]]\nname = 'A'\ntile = '#123'\n";
    let mut expected = arcade;
    expected[Role::Tile] = Rgb(0x11, 0x22, 0x33);
    for line in ["panel = '#fff'", "text = '#123'", "on_accent = '#fd4'"] {
        let config = with_mistake(&format!("{theme}{line}"), 5, "keep the base's colours");
        assert_eq!(config.theme().palette, expected, "{line}");
    }
    let light = format!("{theme}panel = '#fff'\ntext = '#000'");
    let config = with_mistake(&light, 5, "accent, good cannot be read on this panel;");
    assert_eq!(config.theme().palette[Role::Panel], Rgb::WHITE);
}
