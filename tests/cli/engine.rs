//! `generate`, `analyse` and `bot`.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox};

fn run(sandbox: &Sandbox, line: &str) -> Run {
    sandbox.run(&line.split(' ').collect::<Vec<_>>())
}

fn json(run: Run) -> Value {
    serde_json::from_str(&run.success()).unwrap()
}

#[test]
fn generate_prints_boards_with_the_start_open() {
    let line = "generate --width 12 --height 5 --mines 9 --start 2,4 --count 3";
    let output = run(&Sandbox::new(), line).success();
    let boards: Vec<&str> = output.split("\n\n").collect();
    assert_eq!(boards.len(), 3);
    for board in boards {
        let lines: Vec<&str> = board.lines().collect();
        assert_eq!((lines[0], lines.len()), ("12x5x9", 6));
        assert_eq!(&lines[4][1..2], "0");
        assert_eq!(board.matches('?').count(), 9);
    }
}

#[test]
fn generate_prints_the_same_boards_as_lines_of_json() {
    let sandbox = Sandbox::new();
    let line = "generate --width 12 --height 5 --mines 9 --seed 3 --count 2";
    let positions = run(&sandbox, line).success();
    let letter = |letter| match letter {
        '?' => '*',
        'H' => '#',
        _ => 'o',
    };
    let expected = positions.split("\n\n").map(|position| {
        let rows = position.lines().skip(1);
        let cells: Vec<String> = rows.map(|row| row.chars().map(letter).collect()).collect();
        json!({ "grid": "square", "wrap": false, "cells": cells })
    });
    let output = run(&sandbox, &format!("{line} --json")).success();
    let boards = output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    assert_eq!(boards.collect::<Vec<Value>>(), expected.collect::<Vec<_>>());
}

#[test]
fn each_board_of_a_batch_takes_the_next_seed() {
    let sandbox = Sandbox::new();
    let deal = |more: &str| {
        run(
            &sandbox,
            &format!("generate --difficulty expert --no-guess {more}"),
        )
        .success()
    };
    let (first, second) = (deal("--seed 7"), deal("--seed 8"));
    assert_ne!(first, second);
    assert_eq!(deal("--seed 7 --count 2"), format!("{first}\n{second}"));
}

#[test]
fn a_no_guess_board_keeps_to_its_difficultys_logic() {
    let sandbox = Sandbox::new();
    let config =
        "[[difficulty]]\nname = 'Gentle'\nwidth = 12\nheight = 12\nmines = 35\nlogic = 'single'";
    sandbox.write("config.toml", config);
    for seed in 0..5 {
        let line = format!("generate --difficulty Gentle --no-guess --seed {seed}");
        sandbox.write("board.mine", run(&sandbox, &line).success());
        let analysis = run(&sandbox, "analyse board.mine").success();
        assert!(analysis.contains("is safe (single)"), "{analysis}");
    }
}

#[test]
fn a_board_that_cannot_be_made_solvable_is_not_printed() {
    let run = run(
        &Sandbox::new(),
        "generate --width 2 --height 2 --mines 1 --no-guess",
    );
    assert_eq!(run.stdout, "");
    assert!(run.failure(1).contains("leave out --no-guess"));
}

#[test]
fn bad_arguments_are_named() {
    let sandbox = Sandbox::new();
    for (line, cause) in [
        ("generate", "--difficulty"),
        ("generate --width 9 --height 9", "--mines"),
        (
            "generate --difficulty Expert --mines 5",
            "cannot be used with",
        ),
        ("generate --difficulty Exprt", "Expert"),
        ("generate --width 0 --height 9 --mines 1", "0x9"),
        ("generate --width 3 --height 3 --mines 9", "1 to 8 mines"),
        (
            "generate --difficulty Expert --start 31,1",
            "31,1 is off a 30x16 board",
        ),
        ("generate --difficulty Expert --start 0,1", "counted from 1"),
        ("bot --difficulty Expert --games 0", "--games"),
        ("bot --difficulty Nothing --games 1", "Nothing"),
        ("bot --games 1", "--difficulty"),
        ("bot --difficulty Expert --games 1 --presses 5", "--presses"),
        ("bot --mode expedition --games 1 --presses 0", "--presses"),
        ("bot --mode expedition --games 1 --stage 6-1", "1-1 to 5-4"),
    ] {
        let complaint = run(&sandbox, line).failure(2);
        assert!(complaint.contains(cause), "{line}: {complaint}");
    }
}

#[test]
fn analyse_gives_odds_and_trusts_neither_flags_nor_hidden_mines() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mine", "7x1x2\nF1H?HHH\n");
    let expected = json!({ "probabilities": [[0.5, null, 0.5, 0.25, 0.25, 0.25, 0.25]] });
    assert_eq!(json(run(&sandbox, "analyse a.mine --json")), expected);
    let readable = run(&sandbox, "analyse a.mine").success();
    assert!(
        readable.ends_with("The lowest risk is 25%, at 4,1.\n"),
        "{readable}"
    );
}

#[test]
fn analyse_draws_the_board_and_gives_reasons() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mine", "3x3x3\n121\nHHH\nHHH\n");
    let expected = "        1   2   3
   1|   1   2   1
   2|   *   S   *
   3| 33% 33% 33%

S is safe, * is a mine, and a percentage is the chance of one.

2,2 is safe (pair); numbers: 1,1 2,1 3,1; cells: 3,2
    1-2-1: The other numbers force a mine that fills the 1 beside this cell, so it is safe.
    It is graded pair, as it follows in steps of at most two numbers each.
";
    assert_eq!(run(&sandbox, "analyse a.mine").success(), expected);
}

#[test]
fn analyse_names_the_file_and_what_is_wrong_with_it() {
    let sandbox = Sandbox::new();
    sandbox.write("numbers.mine", "2x1x1\n2H\n");
    sandbox.write("total.mine", "2x2x2\n1H\nHH\n");
    sandbox.write("short.mine", "2x2x1\n1H\n");
    for (file, cause) in [
        ("numbers.mine", "no layout of mines fits"),
        ("total.mine", "total of mines"),
        ("short.mine", "row"),
        ("missing.mine", "cannot read"),
    ] {
        let complaint = sandbox.run(&["analyse", file]).failure(1);
        assert!(
            complaint.contains(file) && complaint.contains(cause),
            "{complaint}"
        );
    }
}

#[test]
fn the_bot_wins_most_beginner_games_and_repeats_from_a_seed() {
    let sandbox = Sandbox::new();
    let line = "bot --difficulty Beginner --games 200 --first-click safe --seed 1";
    let report = json(run(&sandbox, &format!("{line} --json")));
    let wins = report["wins"].as_u64().unwrap();
    assert_eq!(report, json!({ "games": 200, "wins": wins }));
    assert!((160..200).contains(&wins), "{wins}");
    let readable = run(&sandbox, line).success();
    assert!(
        readable.contains(&format!("won {wins} of 200")),
        "{readable}"
    );
}

#[test]
fn a_simulated_player_s_exported_replay_plays_to_its_score() {
    let sandbox = Sandbox::new();
    let line = "bot --mode expedition --stage 1-1 --style flawless --games 1 --seed 1 --json";
    let report = json(run(&sandbox, &format!("{line} --export out")));
    assert_eq!((&report["games"], &report["wins"]), (&json!(1), &json!(1)));
    assert_eq!(json(run(&sandbox, line)), report);
    let file = std::fs::read_dir(sandbox.path("out"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    let replay = json(run(
        &sandbox,
        &format!("replay out/{} --json", file.file_name().display()),
    ));
    assert_eq!(replay["points"], report["points_quartiles"][1]);
}

#[test]
fn a_simulated_player_plays_a_course_file_and_names_a_mistake_in_one() {
    let sandbox = Sandbox::new();
    let course = include_str!("../../assets/courses/expedition.toml");
    let one_stage = Vec::from_iter(course.split("[[stage]]").take(2)).join("[[stage]]");
    let line = "bot --mode expedition --course mine.toml --games 2 --seed 1 --json";
    for (pace, wins) in [("relaxed", 2), ("normal", 0)] {
        sandbox.write("mine.toml", format!("{one_stage}fuse = 10\n"));
        let report = json(run(
            &sandbox,
            &format!("{line} --style flawless --pace {pace}"),
        ));
        assert_eq!(report["wins"], wins, "{pace}");
    }
    sandbox.write("mine.toml", format!("{one_stage}fuze = 10\n"));
    let complaint = run(&sandbox, line).failure(1);
    assert!(
        complaint.contains("stage 1: unknown field `fuze`"),
        "{complaint}"
    );
}
