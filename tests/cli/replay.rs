//! `sapper replay`, without a window.

use std::fs;

use serde_json::{Value, json};

use crate::support::Sandbox;

const GAME: &str = "Width: 3\nHeight: 1\nMines: 1\nSquareSize: 20\nBoard:\n0*0\n\
                    0.00 lc (5 5)\n0.00 lr (19 5)\n1.00 lc (45 5)\n1.25 lr (45 5)\n";

fn report(sandbox: &Sandbox, file: &str) -> Value {
    serde_json::from_str(&sandbox.run(&["replay", file, "--json"]).success()).unwrap()
}

#[test]
fn a_game_measures_the_same_in_each_format() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rawvf", GAME);
    let expected = json!({
        "result": "won", "time_ms": 1250, "bbbv": 2, "bbbv_solved": 2,
        "openings": 0, "islands": 2, "left": 2, "right": 0, "chords": 0,
        "effective_left": 2, "effective_right": 0, "effective_chords": 0,
        "zini": 2, "human_zini": 2, "stnb": null, "rqp": 0.78125,
        "correctness": 1.0, "throughput": 1.0, "path": 21.0,
    });
    assert_eq!(report(&sandbox, "a.rawvf"), expected);
    for (from, to) in [
        ("a.rawvf", "b.sapper"),
        ("b.sapper", "c.evf"),
        ("c.evf", "d.RAWVF"),
    ] {
        sandbox.run(&["replay", from, "--export", to]).success();
        assert_eq!(report(&sandbox, to), expected);
    }
}

#[test]
fn an_export_to_a_folder_is_named_for_the_game() {
    let sandbox = Sandbox::new();
    sandbox.write("tiny.rawvf", GAME);
    let args = "replay tiny.rawvf --export . --player Ada --date 2026-03-14";
    sandbox.run(&Vec::from_iter(args.split(' '))).success();
    let exported = report(&sandbox, "2026-03-14_tiny_1.250s_Ada.evf");
    assert_eq!(exported["time_ms"], 1250);
}

#[test]
fn a_huge_board_says_why_it_has_no_zini() {
    let sandbox = Sandbox::new();
    let rows = format!("*{}\n", "0".repeat(999)).repeat(66);
    let game = format!("Width: 1000\nHeight: 66\nBoard:\n{rows}0.00 lr (24 8)\n");
    sandbox.write("a.rawvf", game);
    let run = sandbox.run(&["replay", "a.rawvf", "--json"]);
    assert!(run.stderr.contains("gets no ZiNi"), "{run:?}");
    assert!(run.success().contains("\"zini\": null"));
}

#[test]
fn a_board_is_exported_by_extension() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rawvf", GAME);
    for (name, bytes) in [
        ("b.mine", &b"3x1x1\n1?H\n"[..]),
        (
            "b.toml",
            b"name = \"a\"\ngrid = \"square\"\nwrap = false\ncells = \"\"\"\no*#\n\"\"\"\n",
        ),
        ("b.mbf", &[3, 1, 0, 1, 1, 0]),
    ] {
        sandbox
            .run(&["replay", "a.rawvf", "--export", name])
            .success();
        assert_eq!(fs::read(sandbox.path(name)).unwrap(), bytes);
    }
    let export = |to| sandbox.run(&["replay", "a.rawvf", "--export", to]);
    assert!(export("b.gif").failure(2).contains(".rawvf"));
    assert!(export("./a.rawvf").failure(1).contains("being read"));
    assert_eq!(fs::read_to_string(sandbox.path("a.rawvf")).unwrap(), GAME);
}

#[test]
fn a_file_that_cannot_be_played_is_named_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.rawvf", &GAME[..GAME.len() - 3]);
    sandbox.write("board.mine", "2x1x1\nH?\n");
    let huge = fs::File::create(sandbox.path("huge.rawvf")).unwrap();
    huge.set_len(1 << 30).unwrap();
    for (name, cause) in [
        ("cut.rawvf", "line 10"),
        ("board.mine", "--board"),
        ("huge.rawvf", "32 MiB"),
        ("missing.rawvf", "cannot read"),
    ] {
        let error = sandbox.run(&["replay", name, "--json"]).failure(1);
        assert!(error.contains(name) && error.contains(cause), "{error}");
    }
}

#[test]
fn each_kind_of_file_is_refused_one_byte_past_its_limit() {
    let sandbox = Sandbox::new();
    for (command, name, start, limit, words) in [
        ("replay", "a.mbf", "", 128 << 10, "128 KiB"),
        ("replay", "a.mine", "", 4 << 20, "4 MiB"),
        ("replay", "a.toml", "", 4 << 20, "4 MiB"),
        ("replay", "a.mvf", "", 4 << 20, "4 MiB"),
        ("replay", "a.avf", "", 16 << 20, "16 MiB"),
        ("replay", "a.evf", "", 16 << 20, "16 MiB"),
        ("replay", "a.rmv", "", 16 << 20, "16 MiB"),
        ("replay", "board.sapper", "cells = 1\n", 4 << 20, "4 MiB"),
        ("replay", "game.txt", GAME, 32 << 20, "32 MiB"),
        ("analyse", "position", "", 4 << 20, "4 MiB"),
    ] {
        let path = sandbox.write(name, start);
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_len(limit + 1).unwrap();
        let error = sandbox.run(&[command, name, "--json"]).failure(1);
        assert!(error.contains(&format!("limit of {words}")), "{error}");
    }
}

#[test]
fn the_largest_board_is_within_the_limit_however_it_is_saved() {
    let sandbox = Sandbox::new();
    let rows = format!(" *{}\r\n", " #".repeat(999)).repeat(1000);
    let text = format!("\u{feff}cells = '''\r\n{rows}'''\r\n");
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    sandbox.write("a.toml", utf16);
    let export = sandbox.run(&["replay", "a.toml", "--export", "a.mine"]);
    export.success();
    let written = fs::read(sandbox.path("a.mine")).unwrap();
    assert!(written.starts_with(b"1000x1000x1000\n?HH"));
}

#[test]
fn a_no_guess_game_s_board_is_played_again_from_its_start() {
    let sandbox = Sandbox::new();
    let board = "generate --difficulty beginner --no-guess --seed 1 --start 1,1";
    let dealt = sandbox.run(&Vec::from_iter(board.split(' '))).success();
    sandbox.write("dealt.mine", &dealt);
    let mine = dealt
        .lines()
        .zip(0..)
        .find_map(|(row, y)| Some((row.find('?')? + 1, y)));
    let (x, y) = mine.unwrap();
    let play = |board: &str| {
        let run = sandbox.run_with_input(&["text", "--board", board], &format!("1\n{x} {y}\n"));
        let shown = run.success();
        let (_, replay) = shown.split_once("Replay: ").unwrap();
        replay.lines().next().unwrap().to_owned()
    };
    let replay = play("dealt.mine");
    for name in ["a.evf", "a.rawvf", "a.toml"] {
        sandbox
            .run(&["replay", &replay, "--export", name])
            .success();
        let again = play(name);
        sandbox
            .run(&["replay", &again, "--export", "b.mine"])
            .success();
        assert_eq!(fs::read_to_string(sandbox.path("b.mine")).unwrap(), dealt);
    }
}

#[test]
fn a_board_file_is_played_under_its_name_and_analysed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "name = 'Gap'\ngrid = 'cross'\ncells = 'o.*#'");
    let played = sandbox.run_with_input(&["text", "--board", "a.toml"], "");
    assert!(played.success().contains("Gap"));
    let analysed = sandbox.run(&["analyse", "a.toml", "--json"]).success();
    let odds: Value = serde_json::from_str(&analysed).unwrap();
    assert_eq!(odds["probabilities"], json!([[null, null, 1.0, 0.0]]));
}

#[test]
fn a_generated_line_of_json_opens_as_the_same_board() {
    let sandbox = Sandbox::new();
    let generate = |extra: &[&str]| {
        let args = [
            &["generate", "--difficulty", "expert", "--seed", "3"],
            extra,
        ]
        .concat();
        sandbox.run(&args).success()
    };
    sandbox.write("a.json", generate(&["--json"]));
    sandbox
        .run(&["replay", "a.json", "--export", "a.mine"])
        .success();
    assert_eq!(
        fs::read_to_string(sandbox.path("a.mine")).unwrap(),
        generate(&[])
    );
}
