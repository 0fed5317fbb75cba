//! Kills, races and bad disks, against the real binary.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::{Run, Sandbox};
use crate::text::{TINY, json, one_dig_config, tiny_sandbox};

/// A copy of text mode that has loaded its records and waits at the menu.
struct Player {
    child: Child,
    screen: BufReader<ChildStdout>,
}

impl Player {
    fn start(sandbox: &Sandbox) -> Self {
        let mut command = sandbox.command(TINY);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut screen = BufReader::new(child.stdout.take().unwrap());
        screen.read_line(&mut String::new()).unwrap();
        Self { child, screen }
    }

    fn type_all(&mut self, input: &str) {
        let mut keys = self.child.stdin.take().unwrap();
        keys.write_all(input.as_bytes()).unwrap();
    }

    /// All that it showed. It must have had nothing to complain of.
    fn end(mut self) -> String {
        let mut shown = String::new();
        self.screen.read_to_string(&mut shown).unwrap();
        let complaints = self.child.wait_with_output().unwrap().stderr;
        assert_eq!(String::from_utf8_lossy(&complaints), "");
        shown
    }
}

#[test]
fn no_score_that_was_shown_is_lost_to_200_kills() {
    let interrupted: u32 = thread::scope(|scope| {
        let batches = [0, 1, 2, 3].map(|seed| scope.spawn(move || kill_50_times(seed)));
        batches.into_iter().map(|batch| batch.join().unwrap()).sum()
    });
    assert!(interrupted > 0, "no kill fell between two wins");
}

/// Gives the number of kills that fell after the first win and before the last.
fn kill_50_times(seed: u64) -> u32 {
    const WINS: &str = "1\n1 1\nAB\n1\n1 1\nCD\n1\n1 1\nEF\n";
    let sandbox = tiny_sandbox();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut whole = Player::start(&sandbox);
    let start = Instant::now();
    whole.type_all(WINS);
    whole.end();
    let span = start.elapsed().min(Duration::from_millis(200));

    let mut shown = Vec::new();
    for round in 0..50 {
        // A table for each round, so that no score is pushed out.
        let (width, height) = (3 + round % 10, 1 + round / 10);
        sandbox.write("config.toml", one_dig_config(width, height));
        let mut player = Player::start(&sandbox);
        player.type_all(WINS);
        thread::sleep(span.mul_f64(random.random_range(0.0..2.0)));
        player.child.kill().unwrap();
        let wins = player.end().matches("You won").count();
        shown.push((format!("classic/{width}x{height}/"), wins));
    }

    let scores = json(&sandbox, "scores");
    for (table, wins) in &shown {
        let tables = scores.iter().map(|score| score["table"].as_str().unwrap());
        assert!(tables.filter(|it| it.starts_with(table)).count() >= *wins);
    }
    for score in &scores {
        let replay = fs::read_to_string(score["replay"].as_str().unwrap()).unwrap();
        assert!(replay.lines().last().unwrap().contains("crc32"));
    }
    let stats = json(&sandbox, "stats");
    let counted: u64 = stats.iter().map(|it| it["games"].as_u64().unwrap()).sum();
    assert_eq!(json(&sandbox, "history").len() as u64, counted);
    assert_eq!(sandbox.run(&["scores"]).stderr, "");
    shown
        .iter()
        .filter(|(_, wins)| (1..3).contains(wins))
        .count() as u32
}

#[test]
fn eight_copies_that_win_at_once_all_get_their_scores() {
    let sandbox = tiny_sandbox();
    let mut players: Vec<Player> = (0..8).map(|_| Player::start(&sandbox)).collect();
    for (number, player) in players.iter_mut().enumerate() {
        player.type_all(&format!("1\n1 1\nP{number}\n"));
    }
    for player in players {
        assert!(player.end().contains("High score"));
    }
    let scores = json(&sandbox, "scores");
    let mut names = Vec::from_iter(scores.iter().map(|it| it["name"].as_str().unwrap()));
    names.sort_unstable();
    assert_eq!(names, ["P0", "P1", "P2", "P3", "P4", "P5", "P6", "P7"]);
    assert_eq!(json(&sandbox, "stats")[0]["wins"], 8);
}

/// Two more wins are played and shown, one warning is given, and the old score stays.
fn check_unwritable(spoil: impl FnOnce(&Sandbox) -> Command) -> Sandbox {
    let sandbox = tiny_sandbox();
    sandbox.run_with_input(TINY, "1\n1 1\nOLD\n").success();
    let run = Run::of(&mut spoil(&sandbox), "1\n1 1\nNEW\n1\n1 1\n\n0\n");
    assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
    assert!(run.stderr.contains("may not be saved"), "{run:?}");
    assert!(run.success().contains("Rank 3"));
    assert_eq!(json(&sandbox, "scores").len(), 1);
    sandbox
}

#[test]
fn a_full_disk_is_mentioned_once_and_play_goes_on() {
    check_unwritable(|sandbox| {
        // With the signal ignored, a write beyond the size limit fails as on a full disk.
        let game = sandbox.command(TINY);
        let mut shell = Command::new("sh");
        shell.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh"]);
        shell.arg(game.get_program()).args(game.get_args());
        shell
    });
}

#[test]
fn a_read_only_directory_is_mentioned_once_and_play_goes_on() {
    let set_mode = |sandbox: &Sandbox, mode| {
        fs::set_permissions(sandbox.data_dir(), fs::Permissions::from_mode(mode)).unwrap();
    };
    let sandbox = check_unwritable(|sandbox| {
        let lock = sandbox.data_dir().join("lock");
        fs::remove_file(&lock).unwrap();
        set_mode(sandbox, 0o555);
        // This works only for root, whom permissions do not stop but a directory in the way does.
        let _ = fs::create_dir(lock);
        sandbox.command(TINY)
    });
    set_mode(&sandbox, 0o755);
}

#[test]
fn the_game_needs_no_home() {
    let sandbox = tiny_sandbox();
    Run::of(sandbox.command(TINY).env_remove("HOME"), "1\n1 1\n").success();
    assert_eq!(json(&sandbox, "scores").len(), 1);
}

#[test]
fn names_from_files_stay_text() {
    let sandbox = Sandbox::new();
    let name = "../../up\\u001b[2J";
    sandbox.write(
        "config.toml",
        one_dig_config(2, 2).replace("'Tiny'", &format!("\"{name}\"")),
    );
    let mut shown = sandbox
        .run_with_input(&["text"], "../../up[2J\n1\n1 1\n")
        .success();
    assert!(shown.contains("High score"), "{shown}");

    let path = sandbox.data_dir().join("records.jsonl");
    let records = fs::read_to_string(&path).unwrap();
    fs::write(&path, records.replace("AAA", "\\u001b\\u009bZ")).unwrap();
    let scores = sandbox.run(&["scores"]);
    assert!(scores.stderr.contains("Scores recovered: 1"), "{scores:?}");
    shown += &scores.success();
    assert!(
        !shown.contains(|it: char| it.is_control() && it != '\n'),
        "{shown:?}"
    );

    let replay = json(&sandbox, "scores")[0]["replay"].to_string();
    assert!(
        replay.contains("data/replays/") && !replay.contains(".."),
        "{replay}"
    );
}

#[test]
fn an_interrupt_or_a_hang_up_does_not_dodge_a_loss() {
    for signal in ["INT", "HUP", "TERM"] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&["text", "--difficulty", "Expert"]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut keys = child.stdin.take().unwrap();
        keys.write_all(b"1\n5 5\n").unwrap();
        let mut screen = BufReader::new(child.stdout.take().unwrap());
        let lines = screen.by_ref().lines().map(Result::unwrap);
        lines
            .filter(|line| line.starts_with("Mines left"))
            .nth(1)
            .unwrap();
        let id = child.id().to_string();
        assert!(
            Command::new("kill")
                .args(["-s", signal, &id])
                .status()
                .unwrap()
                .success()
        );
        // The shell must still see the signal, or a script that loops would go on.
        assert_eq!(child.wait().unwrap().code(), None);
        assert_eq!(json(&sandbox, "stats")[0]["games"], 1, "{signal}");
    }
}
