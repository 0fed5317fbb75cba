use super::*;
use crate::generate::Recipe;
use crate::grid::{GridKind, Shape};
use crate::play::DailyKind;
use crate::play::Layout;
use crate::records::stored::{
    Numbered, Unreadable, read_records, read_replay, read_save, write_records, write_replay,
    write_save,
};
use crate::records::{Records, Save, SaveState};
use crate::rules::Minefield;
use crate::rules::fixture::picture;

const RECORDS: &[u8] = include_bytes!("../../../tests/fixtures/v1/records.jsonl");
const ROUND: &[u8] = include_bytes!("../../../tests/fixtures/v1/saved-round.sapper");
const RUN: &[u8] = include_bytes!("../../../tests/fixtures/v1/saved-arcade.sapper");

#[test]
fn records_read_the_same_however_they_were_copied() {
    let (records, damage) = read_records(RECORDS).unwrap();
    assert_eq!(damage, None);
    assert_eq!(
        read_records(&write_records(&records)),
        Ok((records.clone(), None))
    );

    let windows = String::from_utf8_lossy(RECORDS).replace('\n', "\r\n");
    let wide = format!("\u{feff}{windows}");
    let wide = Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes));
    for file in [windows.replace('\n', "").into(), windows.into(), wide] {
        assert_eq!(read_records(&file), Ok((records.clone(), None)));
    }
}

#[test]
fn every_cut_is_noticed_and_spares_the_scores_before_it() {
    for length in (0..RECORDS.len() - 1).step_by(7) {
        let (records, damage) = read_records(&RECORDS[..length]).unwrap();
        let lines = RECORDS[..=length].split_inclusive(|&byte| byte == b'\n');
        let whole = lines.filter(|line| line.starts_with(b"{\"score") && line.ends_with(b"\n"));
        assert_eq!(records.score_count(), whole.count());
        assert!(damage.is_some(), "{length}");
    }
}

#[test]
fn a_changed_digit_is_noticed() {
    let edited = String::from_utf8_lossy(RECORDS).replace("\"time_ms\":4", "\"time_ms\":1");
    let (_, damage) = read_records(edited.as_bytes()).unwrap();
    assert!(damage.unwrap().cause.to_string().contains("checksum"));
}

#[test]
fn a_replay_reproduces_its_game() {
    for seed in 0..300 {
        let live = random_game(seed);
        let recording = read_replay(&write_replay(live.recording())).unwrap();
        assert_eq!(&recording, live.recording());
        let again = Session::restored(&recording);
        assert_eq!(picture(again.round().game()), picture(live.round().game()));
        assert_eq!(again.round().mines_left(), live.round().mines_left());
        assert_eq!(again.cursor().cell, live.cursor().cell);
    }
    let run = arcade_run(1, 12_000);
    let again = Session::restored(&read_replay(&write_replay(run.recording())).unwrap());
    assert_eq!(again.standing(), run.standing());
}

#[test]
fn the_largest_board_stays_small() {
    let size = Size::of(1000, 1000);
    let field = Minefield::new(size, [Pos::new(0, 0), Pos::new(999, 999)]).unwrap();
    let recording = crate::records::game_on("Big", Layout::covered(field), Rules::default());
    assert!(write_replay(&recording).len() < 170_000);
}

#[test]
fn a_game_that_contradicts_itself_is_damaged() {
    let clean = write_replay(begun(1, Setup::Classic, Device::Keys).recording());
    let clean = String::from_utf8(clean).unwrap();
    for (from, to, cause) in [
        ("[0,{\"use", "[5,{\"use", "out of order"),
        ("length_ms\":0", "length_ms\":99999999999999", "too large"),
        ("\"3x1/1\"", "\"4x1/1\"", "do not suit"),
        ("\"3x1/1\"", "\"3x1/2\"", "do not suit"),
        ("mines\":\"Ag==", "mines\":\"CA==", "does not fit"),
        ("opened\":\"", "opened\":\"Ag==", "the mine at 2,1 is open"),
    ] {
        let error = read_replay(&resealed(clean.replace(from, to).as_bytes())).unwrap_err();
        assert!(error.to_string().contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_later_version_is_not_called_damage() {
    let newer = b"{\"sapper\":\"game\",\"version\":99,\"more\":[]}\nanything";
    assert_eq!(read_replay(newer), Err(Unreadable::Newer));
}

#[test]
fn a_game_with_anything_unknown_in_it_is_left_to_a_later_version() {
    let clean = String::from_utf8(ROUND.to_vec()).unwrap();
    for (from, to) in [
        ("\"dig\"", "\"fly\""),
        ("\"seed\"", "\"lives\":3,\"seed\""),
        ("\"opened\"", "\"traps\":\"AQ==\",\"opened\""),
        ("\"classic\"", "\"blitz\""),
    ] {
        let changed = resealed(clean.replace(from, to).as_bytes());
        assert_eq!(read_replay(&changed), Err(Unreadable::Newer), "{to}");
    }
}

#[test]
fn an_unknown_table_is_no_damage_and_its_lines_are_kept() {
    let later = String::from_utf8_lossy(RECORDS).replace("arcade/buttons", "blitz");
    let (mut records, damage) = read_records(&resealed(later.as_bytes())).unwrap();
    assert_eq!((damage, records.tables().len()), (None, 3));
    records.apply(&win(77, 1));
    let written = String::from_utf8(write_records(&records)).unwrap();
    assert_eq!(written.matches("blitz").count(), 3);
}

#[test]
fn an_old_game_is_the_same_once_it_is_written_anew() {
    for file in [ROUND, RUN] {
        let game = Recording {
            is_practice: true,
            ..read_replay(file).unwrap()
        };
        assert_eq!(read_replay(&write_replay(&game)), Ok(game));
    }
}

#[test]
fn mutated_records_read_as_something_that_works_and_can_be_kept() {
    fuzz(RECORDS, |bytes| {
        let (mut records, _) = read_records(bytes).unwrap_or((Records::default(), None));
        records.apply(&win(77, 1));
        records.apply(&lost(begun_as(78, Setup::Daily(DAY), Device::Pad)));
        assert!(
            records.calendar(DailyKind::Board).streak(DAY)
                <= records.calendar(DailyKind::Board).best_streak()
        );
        assert!(records.stats().all(|(_, stats)| stats.win_rate() <= 1.0));
        assert!(!records.profile().initials.contains(char::is_control));
        assert_eq!(read_records(&write_records(&records)), Ok((records, None)));
    });
}

fn rescued_and_undone() -> Session {
    let mut session = Session::rewound(&fixture::fair(1, "#*## ###*"));
    for (at, input) in [
        (0, dig(0, 0)),
        (100, dig(1, 0)),
        (200, Input::Undo),
        (300, dig(1, 0)),
    ] {
        session.apply(at, input);
        session.rule_now();
    }
    session
}

#[test]
fn a_fair_game_and_its_table_come_back_whole() {
    let session = rescued_and_undone();
    assert_eq!(session.round().rescues(), 1);
    let mut records = Records::default();
    records.apply(&finish(&session));
    let (replay, book) = (write_replay(session.recording()), write_records(&records));
    assert_eq!(read_replay(&replay).as_ref(), Ok(session.recording()));
    assert_eq!(read_records(&book), Ok((records, None)));
}

#[test]
fn a_mutated_game_is_refused_or_plays_the_same_twice() {
    let recorded_today = write_replay(arcade_run(1, 12_000).recording());
    let fair = write_replay(rescued_and_undone().recording());
    for sample in [ROUND, RUN, &recorded_today, &fair] {
        fuzz(sample, |bytes| {
            if let Ok(recording) = read_replay(&resealed(bytes)) {
                let session = Session::restored(&recording);
                let again = read_replay(&write_replay(session.recording())).unwrap();
                assert_eq!(Session::restored(&again).standing(), session.standing());
            }
        });
    }
}

#[test]
fn a_game_with_steps_after_its_end_is_written_without_them() {
    let mut game = begun(1, Setup::Classic, Device::Pad).recording().clone();
    let steps = [(500, dig(1, 0)), (900, dig(2, 0))];
    (game.steps).extend(steps.map(|(at, input)| crate::play::Step { at, input }));
    game.length = 900;
    let written = write_replay(Session::restored(&game).recording());
    assert_eq!(read_replay(&written).map(|game| game.length), Ok(500));
}

#[test]
fn a_shaped_game_and_its_table_come_back_whole() {
    let shape = Shape::from_outline(".####\n#####\n##.##\n#####").unwrap();
    let shape = shape.with_grid(GridKind::Hex, true).unwrap();
    let recipe = Recipe::new(shape, Mines::Count(3)).unwrap();
    let board = NamedBoard {
        recipe: recipe.with_hidden(300_000).unwrap(),
        ..fixture::board(BoardSpec::of(2, 1, 1))
    };
    let start = Recording::new(GameId(1), Setup::Classic(board), Rules::default(), 4);
    let mut session = Session::rewound(&start);
    session.apply(0, dig(1, 0));
    assert!(session.round().game().minefield().hidden().count() > 0);
    let bytes = write_replay(session.recording());
    assert_eq!(read_replay(&bytes).as_ref(), Ok(session.recording()));

    let mut records = Records::default();
    records.apply(&finish(&session));
    let bytes = write_records(&records);
    assert_eq!(read_records(&bytes), Ok((records, None)));
}

fn numbered(recording: &Recording) -> Numbered<Save> {
    let (recording, state) = (recording.clone(), SaveState::Stopped);
    let save = Save { recording, state };
    Numbered { sequence: 1, save }
}

#[test]
fn a_mutated_addition_to_a_save_is_dropped_or_plays() {
    let mut session = begun(1, Setup::Classic, Device::Pad);
    let start = numbered(session.recording());
    let file = write_save(&start, None);
    session.apply(9, Input::Mark(Some(Pos::new(1, 0))));
    let written = start.save.recording.end();
    let addition = write_save(&numbered(session.recording()), Some(written));
    fuzz(&addition, |bytes| {
        if let Ok((read, whole)) = read_save(&[&*file, &resealed(bytes)].concat()) {
            assert!(whole >= file.len());
            assert!(Session::restored(&read.save.recording).round().is_laid());
        }
    });
}

#[test]
fn additions_to_a_resumed_save_lose_none_of_its_steps() {
    // This motion is denser than a session would record it now.
    let mut game = fixture::classic(1, "#*#*#");
    let motion = (0..10).map(|x| Input::Point(Spot { x, y: 8 }));
    let inputs = motion.chain([dig(0, 0), Input::Mark(Some(Pos::new(1, 0)))]);
    game.steps
        .extend(inputs.map(|input| crate::play::Step { at: 0, input }));
    let mut file = write_save(&numbered(&game), None);
    for at in [100, 200] {
        let (read, _) = read_save(&file).unwrap();
        let mut session = Session::resumed(&read.save.recording);
        session.apply(at, Input::Use(Device::Pad));
        file.extend(write_save(
            &numbered(session.recording()),
            Some(session.take_unsaved().from),
        ));
        assert_eq!(
            &read_save(&file).unwrap().0.save.recording,
            session.recording()
        );
    }
    let resumed = Session::restored(&read_replay(&file).unwrap());
    assert_eq!(picture(resumed.round().game()), "1F###");
}
