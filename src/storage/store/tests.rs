use crate::play::DailyKind;
use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::play::{Device, Input, Offset, Session, Setup, Spot};
use crate::records::drills::{DrillChange, Exercise, Recall};
use crate::records::tests::{arcade_run, begun, finish, lost, win};
use crate::records::{DailyResult, Progress, PuzzleRecord, built_in_chapters};
use crate::rules::fixture::picture;
use crate::solver::advice::pattern::Topic;

const FILES: [&str; 3] = [
    "records.jsonl",
    "saves/0000000000000009.sapper",
    "replays/0000000000000001.sapper",
];

fn open(dir: &TempDir) -> Store {
    Store::open(Some(dir.path().to_owned()))
}

fn round(id: u64) -> Session {
    begun(id, Setup::Classic, Device::Pad)
}

fn save(store: &mut Store, session: &Session) {
    let tail = session.recording().tail(Offset::default());
    store.update_save(tail, SaveState::Stopped);
    store.write_saves();
}

fn finish_and_discard(store: &mut Store, id: u64, change: &Change) {
    store.change(change);
    store.discard_save(GameId(id));
}

fn saved_ids(store: &mut Store) -> Vec<u64> {
    store.list_saves().iter().map(|save| save.id.0).collect()
}

/// A launch of the window, which also lists the saves.
fn launch(dir: &TempDir) -> Store {
    let mut store = open(dir);
    store.list_saves();
    store
}

fn history_ids(dir: &TempDir) -> Vec<u64> {
    let history = open(dir).history().unwrap();
    history.games.iter().map(|game| game.id.0).collect()
}

/// Holds each of `FILES`.
fn stocked() -> TempDir {
    let dir = tempdir().unwrap();
    let mut store = open(&dir);
    (1..=3).for_each(|id| store.change(&win(id, 1_000 + id)));
    save(&mut store, &round(9));
    dir
}

fn file_count(path: &Path) -> usize {
    fs::read_dir(path).unwrap().count()
}

#[test]
fn opening_writes_nothing() {
    let dir = tempdir().unwrap();
    assert_eq!(open(&dir).take_notices(), [""; 0]);
    assert_eq!(file_count(dir.path()), 0);
}

#[test]
fn the_files_of_version_1_still_read() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    // A copy, since a store that took them for damaged would move them.
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("replays")).unwrap();
    let saves = [
        "saved-round.sapper",
        "saved-daily.sapper",
        "saved-arcade.sapper",
    ];
    for name in [FILES[0], FILES[2]].iter().chain(&saves) {
        fs::copy(fixture.join(name), dir.path().join(name)).unwrap();
    }
    let mut store = open(&dir);
    assert_eq!(store.take_notices(), [""; 0]);

    let records = store.records().clone();
    let tables = records
        .tables()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>();
    assert_eq!(
        tables,
        [
            "classic/3x1/1/opening",
            "no-guess/3x1/1/pair",
            "daily",
            "arcade/buttons"
        ]
    );
    let score = records.score(GameId(1)).unwrap();
    assert_eq!((score.player(), score.time), ("ZOË", 4_321));
    assert_eq!(
        records.calendar(DailyKind::Board).result(score.date),
        Some(DailyResult::Won(61_000))
    );
    assert_eq!(store.replay(GameId(1)).unwrap().length, 4_321);
    let medals = Vec::from_iter(records.medals().iter().map(|medal| &*medal.id));
    assert_eq!(medals, ["all_clear", "daily_bread", "early_bird"]);

    let listed = store.list_saves().into_iter();
    let saves = Vec::from_iter(listed.map(|save| store.claim(save.id).unwrap()));
    let [run, daily, round] = [0, 1, 2].map(|it| Session::restored(&saves[it].recording));
    assert_eq!(picture(round.round().game()), "1####F ###### ###### #####?");
    assert_eq!(*daily.setup(), Setup::Daily(score.date));
    assert_eq!(run.standing().run.unwrap().points, 20);
    assert_eq!(
        [saves[0].state, saves[1].state],
        [SaveState::Running, SaveState::Stopped]
    );

    // Continuing one moves it to its new place.
    let game = &saves[2].recording;
    store.update_save(game.tail(game.end()), SaveState::Running);
    store.write_saves();
    drop(store);
    assert!(!dir.path().join("saved-round.sapper").exists());
    assert_eq!(saved_ids(&mut open(&dir))[0], game.id.0);
    assert_eq!(&open(&dir).claim(game.id).unwrap().recording, game);
}

#[test]
fn two_copies_keep_each_others_changes() {
    let dir = tempdir().unwrap();
    let (mut one, mut other) = (open(&dir), open(&dir));
    one.change(&win(1, 10));
    other.change(&win(2, 20));
    one.change(&Change::Taught);
    assert_eq!(one.records().score_count(), 2);
    assert_eq!(open(&dir).records(), one.records());
}

#[test]
fn only_replays_that_were_pushed_out_are_deleted() {
    let dir = stocked();
    let replays = dir.path().join("replays");
    fs::write(replays.join("00000000000000ff.sapper"), "put here by hand").unwrap();
    let mut store = open(&dir);
    (10..20).for_each(|id| store.change(&win(id, id)));
    (20..75).for_each(|id| store.change(&win(id, 5_000)));
    assert_eq!(file_count(&replays), 10 + 50 + 1);
    assert!(store.records().games().all(|id| store.replay(id).is_ok()));
    assert!(
        store
            .replay(GameId(1))
            .unwrap_err()
            .contains("no longer kept")
    );
}

#[test]
fn every_game_has_its_own_save_and_the_latest_comes_first() {
    let dir = stocked();
    save(&mut launch(&dir), &arcade_run(5, 0));
    save(&mut launch(&dir), &round(6));
    assert_eq!(saved_ids(&mut open(&dir)), [6, 5, 9]);
    finish_and_discard(&mut launch(&dir), 6, &finish(&round(6)));
    assert_eq!(saved_ids(&mut open(&dir)), [5, 9]);
}

#[test]
fn a_save_grows_only_by_what_changed_and_survives_a_cut_anywhere_in_an_addition() {
    let dir = tempdir().unwrap();
    let path = dir.path().join("saves/0000000000000005.sapper");
    let (early, late) = (arcade_run(5, 60_000), arcade_run(5, 62_000));
    let add = |store: &mut Store, session: &Session| {
        let mut from = early.recording().end();
        from.steps -= usize::from(session.now() > early.now());
        store.update_save(session.recording().tail(from), SaveState::Stopped);
        store.write_saves();
    };
    let mut store = open(&dir);
    save(&mut store, &early);
    let first = fs::read(&path).unwrap();
    add(&mut store, &early);
    assert_eq!(fs::read(&path).unwrap(), first);
    add(&mut store, &late);
    drop(store);
    let both = fs::read(&path).unwrap();
    assert!(both.starts_with(&first) && both.len() < first.len() + 1_000);

    let claim = |store: &mut Store| {
        let save = store.claim(GameId(5)).unwrap();
        (Session::restored(&save.recording).standing(), save.state)
    };
    assert_eq!(
        claim(&mut open(&dir)),
        (late.standing(), SaveState::Stopped)
    );
    for cut in (first.len() + 1..both.len() - 1).step_by(61) {
        fs::write(&path, &both[..cut]).unwrap();
        let mut store = open(&dir);
        assert_eq!(claim(&mut store), (early.standing(), SaveState::Running));
        add(&mut store, &late);
        drop(store);
        assert_eq!(claim(&mut open(&dir)).0, late.standing());
    }
}

#[test]
fn a_long_save_is_listed_from_its_ends_and_checked_when_it_is_opened() {
    let dir = stocked();
    let mut session = round(5);
    let mut store = launch(&dir);
    for step in 1..40_000 {
        session.apply(
            step * 30,
            Input::Point(Spot {
                x: step as i32 % 48,
                y: 8,
            }),
        );
        if step % 13_333 == 0 {
            store.update_save(session.take_unsaved(), SaveState::Stopped);
            store.write_saves();
        }
    }
    store.stop_clock(GameId(5), 30);
    store.write_saves();
    drop(store);
    let path = dir.path().join("saves/0000000000000005.sapper");
    let mut bytes = fs::read(&path).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle..middle + 9].fill(0);
    fs::write(&path, bytes).unwrap();

    let mut store = open(&dir);
    let listed = store.list_saves().remove(0);
    assert_eq!(
        (listed.id, listed.played, listed.state),
        (GameId(5), 1_200_000, SaveState::Stopped)
    );
    assert_eq!(store.take_notices(), [""; 0]);
    assert!(store.claim(GameId(5)).unwrap_err().contains(".damaged-1"));
}

#[test]
fn the_history_and_the_statistics_agree_after_either_could_not_be_written() {
    let games = |dir: &TempDir| open(dir).records().stats().next().unwrap().1.games;
    for (name, expected) in [
        ("history.jsonl", &[1, 2, 3, 4, 5][..]),
        (FILES[0], &[1, 2, 3]),
    ] {
        let dir = stocked();
        let (path, aside) = (dir.path().join(name), dir.path().join("aside"));
        let mut store = open(&dir);
        fs::rename(&path, &aside).unwrap();
        fs::create_dir(&path).unwrap();
        (4..=5).for_each(|id| store.change(&win(id, 5)));
        drop(store);
        fs::remove_dir(&path).unwrap();
        fs::rename(&aside, &path).unwrap();

        assert_eq!(history_ids(&dir), expected);
        assert_eq!(games(&dir) as usize, expected.len());
        let text = fs::read_to_string(dir.path().join("history.jsonl")).unwrap();
        assert_eq!(text.lines().count(), 1 + expected.len());
    }
}

#[test]
fn a_changed_digit_is_never_trusted_over_the_backup() {
    let old = include_str!("../../../tests/fixtures/v1/records.jsonl");
    let new = fs::read_to_string(stocked().path().join(FILES[0])).unwrap();
    for whole in [old, &new] {
        for (from, to) in [
            ("0000000000000001", "0000000000000071"),
            ("\"games\":", "\"games\":8"),
        ] {
            let dir = tempdir().unwrap();
            fs::write(dir.path().join("records.backup.jsonl"), whole).unwrap();
            fs::write(dir.path().join(FILES[0]), whole.replacen(from, to, 1)).unwrap();
            let mut store = open(&dir);
            assert_eq!(
                store.records(),
                &stored::read_records(whole.as_bytes()).unwrap().0
            );
            assert!(store.take_notices()[0].contains("damaged"));
        }
    }
}

#[test]
fn a_score_that_an_older_backup_lacks_survives_damage_to_another_line() {
    let dir = stocked();
    let (records, backup) = (
        dir.path().join(FILES[0]),
        dir.path().join("records.backup.jsonl"),
    );
    let older = fs::read(&backup).unwrap();
    open(&dir).change(&win(4, 5));
    fs::write(&backup, older).unwrap();
    let text = fs::read_to_string(&records).unwrap();
    fs::write(&records, text.replacen("\"ms\":1001", "\"ms\":1", 1)).unwrap();

    let store = open(&dir);
    let top = store.records().top(&store.records().tables()[0], None);
    assert_eq!(
        Vec::from_iter(top.iter().map(|score| score.time)),
        [5, 1_001, 1_002, 1_003]
    );
}

#[test]
fn every_kind_of_change_that_met_a_held_lock_counts_once_at_the_next_launch() {
    let today = jiff::civil::date(2026, 3, 14);
    let studied = crate::records::drills::tests::lost_on_a_wall();
    let changes = [
        Change::Taught,
        Change::StartDaily(DailyKind::Board, today, GameId(8)),
        Change::ChooseBoard {
            difficulty: "Big".into(),
            mode: crate::play::Mode::Fair,
        },
        Change::Rename {
            id: GameId(2),
            name: "OLD".into(),
        },
        lost(round(20)),
        win(10, 5),
        Change::Drills(studied),
        Change::Drills(DrillChange::Answered {
            today,
            exercise: Exercise::Fresh(Topic::OneTwo),
            recall: Recall::Missed,
        }),
    ];
    let (free, locked) = (stocked(), stocked());
    let lock = DataDir(locked.path().to_owned()).lock(Default::default());
    for dir in [&free, &locked] {
        let mut store = open(dir);
        changes.iter().for_each(|change| store.change(change));
    }
    drop(lock);

    let [expected, found] = [&free, &locked].map(|dir| {
        let mut records = open(dir).records().clone();
        records.history_lines.clear();
        records.applied_files.clear();
        records
    });
    assert_eq!(found, expected);
    assert_eq!(found.drills().positions().len(), 1);
    assert_eq!(history_ids(&locked), [1, 2, 3, 20, 10]);
    assert_eq!(file_count(&locked.path().join("pending")), 0);
}

#[test]
fn pending_changes_count_once_if_a_kill_leaves_their_files_behind() {
    let dir = stocked();
    let lock = DataDir(dir.path().to_owned()).lock(Default::default());
    let mut store = open(&dir);
    // The records remember only the last five of these brief games.
    (10..18).for_each(|id| store.change(&lost(round(id))));
    store.change(&Change::Drills(
        crate::records::drills::tests::lost_on_a_wall(),
    ));
    drop((store, lock));
    let pending = dir.path().join("pending");
    let files = files::list(&pending).map(|path| (fs::read(&path).unwrap(), path));
    let files = Vec::from_iter(files);
    assert_eq!(files.len(), 9);

    let once = open(&dir).records().clone();
    for (bytes, path) in files {
        fs::write(path, bytes).unwrap();
    }
    assert_eq!(open(&dir).records(), &once);
    assert_eq!(once.stats().next().unwrap().1.games, 11);
    assert_eq!((history_ids(&dir).len(), file_count(&pending)), (11, 0));
}

#[test]
fn a_save_never_says_that_its_score_is_in_the_records_before_it_is() {
    for (can_write, expected) in [(true, SaveState::Recorded), (false, SaveState::Lost)] {
        let dir = tempdir().unwrap();
        let mut store = open(&dir);
        if !can_write {
            fs::create_dir(dir.path().join(FILES[0])).unwrap();
        }
        store.change(&finish(&round(5)));
        store.update_save(
            round(5).recording().tail(Offset::default()),
            SaveState::Recorded,
        );
        store.write_saves();
        drop(store);
        assert_eq!(open(&dir).claim(GameId(5)).unwrap().state, expected);
    }
}

#[test]
fn games_that_wait_in_their_saves_count_once_even_if_the_saves_are_left_behind() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("lock")).unwrap();
    let mut first = open(&dir);
    // The records remember only the last five of these brief games.
    for id in 10..18 {
        save(&mut first, &round(id));
        finish_and_discard(&mut first, id, &lost(round(id)));
    }
    let saves = dir.path().join("saves");
    let files = Vec::from_iter(files::list(&saves).map(|path| (fs::read(&path).unwrap(), path)));
    assert_eq!(files.len(), 8);

    fs::remove_dir(dir.path().join("lock")).unwrap();
    launch(&dir);
    for (bytes, path) in files {
        fs::write(path, bytes).unwrap();
    }
    open(&dir).change(&Change::Taught);
    assert_eq!(saved_ids(&mut open(&dir)), [0; 0]);
    first.flush();
    assert_eq!(open(&dir).records().stats().next().unwrap().1.games, 8);
    assert_eq!(history_ids(&dir), Vec::from_iter(10..18));
    assert_eq!(file_count(&saves), 0);
}

#[test]
fn a_save_that_cannot_be_brought_to_its_end_is_kept_but_no_longer_ranks() {
    let dir = tempdir().unwrap();
    let stopped = include_bytes!("../../../tests/fixtures/v1/saved-daily.sapper");
    fs::write(dir.path().join("saved-daily.sapper"), stopped).unwrap();
    fs::create_dir(dir.path().join("lock")).unwrap();
    fs::write(dir.path().join("saves"), "").unwrap();
    let mut store = open(&dir);
    let id = store.list_saves()[0].id;
    let save = store.claim(id).unwrap();
    assert_eq!(save.state, SaveState::Stopped);
    finish_and_discard(
        &mut store,
        id.0,
        &finish(&Session::restored(&save.recording)),
    );
    drop(store);

    let state = SaveState::Running;
    assert_eq!(launch(&dir).claim(id), Ok(Save { state, ..save }));
}

#[test]
fn a_save_can_be_added_to_however_its_text_ends() {
    let edits: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.trim_end().into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("{text}\x1a").into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect()
        },
    ];
    for edit in edits {
        let dir = stocked();
        let path = dir.path().join(FILES[1]);
        fs::write(&path, edit(&fs::read_to_string(&path).unwrap())).unwrap();
        let mut store = open(&dir);
        let mut session = Session::resumed(&store.claim(GameId(9)).unwrap().recording);
        session.apply(100, Input::Use(Device::Mouse));
        store.update_save(session.take_unsaved(), SaveState::Stopped);
        store.write_saves();
        drop(store);
        assert_eq!(
            &open(&dir).claim(GameId(9)).unwrap().recording,
            session.recording()
        );
    }
}

#[test]
fn a_game_that_one_copy_is_playing_cannot_be_taken_or_spoilt_by_another() {
    let dir = stocked();
    let (mut one, mut other) = (open(&dir), open(&dir));
    one.claim(GameId(9)).unwrap();
    assert!(
        other
            .claim(GameId(9))
            .unwrap_err()
            .contains("open in another")
    );
    assert_eq!(saved_ids(&mut open(&dir)), [0; 0]);
    save(&mut other, &round(10));
    finish_and_discard(&mut one, 9, &win(9, 5));
    assert_eq!(open(&dir).records().rank(GameId(9), None), Some(1));
    assert!(other.claim(GameId(9)).unwrap_err().contains("finished"));
}

#[test]
fn a_score_that_met_a_held_lock_is_there_at_the_next_launch() {
    let dir = stocked();
    let lock = DataDir(dir.path().to_owned())
        .lock(Default::default())
        .unwrap();
    let mut store = open(&dir);
    store.change(&win(7, 5));
    store.change(&Change::Rename {
        id: GameId(7),
        name: "NEW".into(),
    });
    assert_eq!(store.take_notices(), [""; 0]);
    drop(store);
    assert_eq!(open(&dir).records().rank(GameId(7), None), Some(1));
    assert_eq!(open(&dir).replay(GameId(7)).unwrap().length, 5);

    drop(lock);
    open(&dir);
    assert_eq!(file_count(&dir.path().join("pending")), 0);
    assert_eq!(
        open(&dir).records().score(GameId(7)).unwrap().player(),
        "NEW"
    );
}

#[test]
fn missing_records_come_back_from_their_backup_and_a_damaged_backup_costs_nothing() {
    let dir = stocked();
    let whole = open(&dir).records().clone();
    fs::remove_file(dir.path().join(FILES[0])).unwrap();
    let mut store = open(&dir);
    assert_eq!(store.records(), &whole);
    assert!(store.take_notices()[0].contains("Scores recovered: 3"));
    fs::write(dir.path().join("records.backup.jsonl"), "").unwrap();
    assert_eq!(open(&dir).records(), &whole);
}

#[test]
fn a_finished_game_cannot_be_continued() {
    let dir = stocked();
    let mut late_copy = open(&dir);
    open(&dir).change(&lost(round(8)));
    assert_eq!(saved_ids(&mut open(&dir)), [9]);
    // A kill may come between recording a game and removing its save.
    open(&dir).change(&lost(round(9)));
    assert_eq!(saved_ids(&mut open(&dir)), [0; 0]);
    assert!(!dir.path().join(FILES[1]).exists());

    assert!(late_copy.claim(GameId(9)).is_err());
}

#[test]
fn a_damaged_file_is_reported_once_and_its_bytes_are_kept() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[..9].fill(0xff),
        |bytes| bytes[60..70].fill(0),
    ];
    for damage in damages {
        for name in FILES {
            let dir = stocked();
            let mut bytes = fs::read(dir.path().join(name)).unwrap();
            damage(&mut bytes);
            fs::write(dir.path().join(name), &bytes).unwrap();

            let mut store = launch(&dir);
            let mut said = store.take_notices();
            said.extend(store.replay(GameId(1)).err());
            assert!(
                matches!(&said[..], [one] if one.contains(".damaged-1")),
                "{said:?}"
            );
            let aside = dir.path().join(format!("{name}.damaged-1"));
            assert_eq!(fs::read(aside).unwrap(), bytes);

            let mut next = open(&dir);
            assert_eq!(next.records().score_count(), 3);
            assert_eq!(next.take_notices(), [""; 0]);
        }
    }
}

#[test]
fn later_damage_does_not_replace_what_was_set_aside() {
    let dir = tempdir().unwrap();
    let path = |suffix: &str| dir.path().join(format!("records.jsonl{suffix}"));
    for text in ["first", "second"] {
        fs::write(path(""), text).unwrap();
        open(&dir);
    }
    assert_eq!(fs::read(path(".damaged-1")).unwrap(), b"first");
    assert_eq!(fs::read(path(".damaged-2")).unwrap(), b"second");
}

#[test]
fn an_oversized_file_is_set_aside_unread() {
    let dir = tempdir().unwrap();
    let file = fs::File::create(dir.path().join(FILES[0])).unwrap();
    file.set_len(17 << 20).unwrap();
    assert!(open(&dir).take_notices()[0].contains("records.jsonl.damaged-1"));
}

#[test]
fn a_file_from_a_newer_version_is_untouched() {
    const NEWER: &[u8] = b"{\"sapper\":\"x\",\"version\":99}\nnew things";
    for name in FILES {
        let dir = stocked();
        fs::write(dir.path().join(name), NEWER).unwrap();
        let mut store = open(&dir);
        let mut said = Vec::from_iter(store.replay(GameId(1)).err());
        save(&mut store, &round(9));
        store.change(&finish(&round(9)));
        (10..20).for_each(|id| store.change(&win(id, id)));

        said.extend(store.take_notices());
        assert!(
            matches!(&said[..], [one] if one.contains("newer")),
            "{said:?}"
        );
        assert_eq!(store.records().rank(GameId(10), None), Some(1));
        drop(store);
        assert_eq!(fs::read(dir.path().join(name)).unwrap(), NEWER);
    }
}

#[test]
fn with_nowhere_to_write_the_game_says_so_once_and_remembers() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("file"), "").unwrap();
    for data_dir in [None, Some(dir.path().join("file/data"))] {
        let mut store = Store::open(data_dir);
        store.change(&win(1, 10));
        save(&mut store, &round(9));
        store.change(&win(2, 20));
        assert_eq!(store.take_notices().len(), 1);
        assert_eq!(store.records().score_count(), 2);
        assert_eq!(store.replay(GameId(1)).unwrap().length, 10);
        assert_eq!(store.unsaved_games(), [GameId(9)]);
        assert!(store.claim(GameId(9)).is_ok());
    }
}

#[test]
fn what_could_not_be_written_is_written_once_it_can_be() {
    let dir = tempdir().unwrap();
    let obstacle = dir.path().join("lock");
    fs::create_dir(&obstacle).unwrap();
    let mut store = open(&dir);
    store.change(&win(1, 10));
    assert_eq!(open(&dir).records().score_count(), 0);

    fs::remove_dir(obstacle).unwrap();
    store.flush();
    assert_eq!(open(&dir).records().score_count(), 1);
    assert!(open(&dir).replay(GameId(1)).is_ok());
}

#[test]
fn a_replay_that_a_kill_left_without_a_record_is_swept_up_unless_there_was_damage() {
    for was_damaged in [false, true] {
        let dir = stocked();
        let orphan = dir.path().join("replays/0000000000000020.sapper");
        fs::write(&orphan, stored::write_replay(round(0x20).recording())).unwrap();
        if was_damaged {
            fs::write(dir.path().join(FILES[0]), "").unwrap();
        }
        open(&dir).change(&Change::Taught);
        assert_eq!(orphan.exists(), was_damaged);
    }
}

#[test]
fn stars_and_stages_that_met_a_held_lock_are_there_at_the_next_launch() {
    let dir = stocked();
    let lock = DataDir(dir.path().to_owned()).lock(Default::default());
    let puzzle = built_in_chapters()[0].puzzles[0].id;
    let (stars, bookmark) = (2, None);
    open(&dir).change(&Change::Puzzle(puzzle, PuzzleRecord { stars, bookmark }));
    let mut progress = Progress::default();
    progress.passed = 3;
    open(&dir).change(&Change::Progress(progress));

    drop(lock);
    open(&dir);
    assert_eq!(file_count(&dir.path().join("pending")), 0);
    let records = open(&dir).records().clone();
    assert_eq!(
        (records.puzzles().stars(puzzle), records.progress().passed),
        (2, 3)
    );
}

#[test]
fn an_earlier_copy_outlasts_damage_to_both_the_records_and_their_backup() {
    let dir = stocked();
    open(&dir).change(&win(4, 5));
    for name in ["records.jsonl", "records.backup.jsonl"] {
        fs::write(dir.path().join(name), [0; 99]).unwrap();
    }
    let mut store = open(&dir);
    assert_eq!(store.records().score_count(), 3);
    assert!(store.take_notices()[0].contains("Scores recovered: 3"));
}

#[test]
fn the_history_is_only_added_to_and_a_cut_line_is_written_again() {
    let dir = stocked();
    let path = dir.path().join("history.jsonl");
    let whole = fs::read(&path).unwrap();
    let cut = &whole[..whole.len() - 20];
    fs::write(&path, cut).unwrap();
    open(&dir).change(&lost(round(9)));
    assert!(fs::read(&path).unwrap().starts_with(cut));
    let history = open(&dir).history().unwrap();
    let ids = Vec::from_iter(history.games.iter().map(|game| game.id.0));
    assert_eq!((ids, history.unread_lines), (vec![1, 2, 3, 9], 1));
}

#[test]
fn an_export_is_named_for_its_game_and_replaces_no_other_file() {
    let dir = stocked();
    let store = open(&dir);
    let game = store.replay(GameId(1)).unwrap();
    let path = store.export(&game).unwrap();
    let name = files::file_name(&path);
    assert!(
        name.starts_with("2026-03-14_") && name.ends_with("_1.001s_AAA.evf"),
        "{name}"
    );
    assert_eq!(store.export(&game).unwrap(), path);
    fs::write(&path, "mine").unwrap();
    assert!(
        store
            .export(&game)
            .unwrap()
            .ends_with(name.replace(".evf", "_2.evf"))
    );
    assert_eq!(fs::read(path).unwrap(), b"mine");
}

#[test]
fn a_newer_backup_is_untouched_when_the_records_are_missing() {
    const NEWER: &[u8] = b"{\"sapper\":\"records\",\"version\":99}\n";
    let dir = tempdir().unwrap();
    let backup = dir.path().join("records.backup.jsonl");
    fs::write(&backup, NEWER).unwrap();
    open(&dir).change(&win(1, 10));
    assert_eq!(fs::read(backup).unwrap(), NEWER);
}
