mod files;

use files::{Click, WIN, avf, evf, headerless_mvf, mvf, rmv};

use super::fuzz;
use crate::play::{Figures, Millis, Session};
use crate::records::{Opened, open};
use crate::rules::Status::{self, Lost, Playing, Won};

/// The result, the time, and the left clicks, right clicks and chords.
type Measured = (Status, Millis, [u32; 3]);

const WON: Measured = (Won, 1250, [2, 1, 1]);
const RMV_WON: &[u8] = &[18, 3, 0, 16, 0, 4, 226];

fn play(extension: &str, bytes: &[u8]) -> Result<Measured, String> {
    let opened = open(&format!("a.{extension}"), bytes).map_err(|error| error.to_string())?;
    let Opened::Replay(recording) = opened else {
        return Err("a board".into());
    };
    let summary = Figures::of(&recording).summary;
    let clicks = [
        summary.clicks.left,
        summary.clicks.right,
        summary.clicks.chords,
    ];
    Ok((summary.status, summary.time, clicks))
}

fn every_version() -> Vec<(&'static str, Vec<u8>)> {
    let name_and = |checksum: &[u8]| [&[b' '; 100], checksum].concat();
    let mut files = vec![
        ("AVF", avf(&WIN)),
        ("rmv", rmv(1, &[], &WIN[1..], RMV_WON)),
        ("rmv", rmv(2, &[0, 0], &WIN[1..], RMV_WON)),
        ("mvf", headerless_mvf(&WIN, &name_and(&[0; 22]))),
        ("mvf", headerless_mvf(&WIN, &name_and(b"0123456789"))),
        ("mvf", headerless_mvf(&WIN, b"0123456789")),
        ("mvf", [&[0; 7], &mvf(5, &WIN)[74..]].concat()),
    ];
    files.extend((0..=4).map(|version| ("evf", evf(version, &WIN, &[]))));
    files.extend((5..=7).map(|year| ("mvf", mvf(year, &WIN))));
    files
}

fn with_codes(codes: [u8; 8]) -> Vec<Click> {
    let clicks = WIN.into_iter().zip(codes);
    let recoded = clicks.map(|((at, _, x, y), code)| (at, code, x, y));
    recoded.collect()
}

fn with_byte(mut bytes: Vec<u8>, index: usize, byte: u8) -> Vec<u8> {
    bytes[index] = byte;
    bytes
}

#[test]
fn every_version_of_every_format_gives_the_same_game() {
    for (extension, bytes) in every_version() {
        assert_eq!(play(extension, &bytes), Ok(WON), "{bytes:?}");
    }
}

#[test]
fn time_runs_from_the_first_release_even_if_its_press_is_stamped_later() {
    let mut late = WIN;
    late[0].0 = 10;
    assert_eq!(play("avf", &avf(&late)), Ok(WON));
    assert_eq!(play("evf", &evf(3, &late, &[])), Ok(WON));
    let moved_later = [&[(0, 1, 3, 1), (500, 1, 2, 1)], &WIN[..]].concat();
    assert_eq!(play("avf", &avf(&moved_later)), Ok(WON));
}

#[test]
fn avf_has_second_codes_for_its_buttons() {
    let rare = with_codes([2, 21, 4, 145, 6, 193, 2, 3]);
    assert_eq!(play("avf", &avf(&rare)), Ok(WON));
    let shift = with_codes([2, 3, 4, 5, 11, 3, 2, 3]);
    assert_eq!(play("avf", &avf(&shift)), Ok(WON));
}

#[test]
fn avf_events_are_found_when_the_first_is_far_across_a_wide_board() {
    let mut bytes = with_byte(avf(&WIN[..2]), 6, 49);
    let events = bytes.iter().position(|&byte| byte == b']').unwrap() + 6;
    for x_high in [1, 2] {
        (bytes[events + 1], bytes[events + 9]) = (x_high, x_high);
        assert_eq!(play("avf", &bytes), Ok((Playing, 0, [1, 0, 0])));
    }
}

#[test]
fn question_marks_follow_each_formats_setting() {
    // With question marks, a third right click clears the cell. Without, it flags it again.
    let clicks = [4, 5, 4, 5, 4, 5, 2, 3].map(|code| (0, code, 0, 0));
    for (extension, bytes, index, on) in [
        ("avf", avf(&clicks), 16, 17),
        ("evf", with_byte(evf(4, &clicks, &[]), 1, 0x08), 2, 0x80),
        ("rmv", rmv(1, &[], &clicks, &[17, 0, 0, 0]), 62, 1),
        ("mvf", mvf(5, &clicks), 96, 1),
        ("mvf", mvf(7, &clicks), 83, 1),
    ] {
        assert_eq!(play(extension, &bytes).unwrap().0, Playing, "{extension}");
        let with_marks = with_byte(bytes, index, on);
        assert_eq!(play(extension, &with_marks).unwrap().0, Lost, "{extension}");
    }
}

#[test]
fn evf_can_say_only_that_a_button_changed() {
    let toggles = with_codes([10, 10, 11, 11, 12, 12, 10, 10]);
    assert_eq!(play("evf", &evf(3, &toggles, &[])), Ok(WON));
    // The right button stays down after the flag, and the second button joins it.
    let mut second = with_codes([2, 3, 4, 1, 9, 3, 2, 3]);
    second.insert(6, (1000, 5, 1, 0));
    assert_eq!(play("evf", &evf(4, &second, &[])), Ok(WON));
}

#[test]
fn a_flag_from_before_the_recording_stays_and_counts() {
    let later = [&WIN[1..2], &WIN[4..]].concat();
    assert_eq!(
        play("rmv", &rmv(2, &[0, 1, 0, 0], &later, RMV_WON)),
        Ok(WON)
    );
    let clicks = [&[(0, 8, 0, 0)], &later[..]].concat();
    assert_eq!(play("evf", &evf(4, &clicks, &[])), Ok(WON));
}

#[test]
fn evf_events_that_are_not_the_mouse_are_passed() {
    for extra in [
        &[82, 0][..],
        &[101, 0, 0, 1, 0, 0],
        &[101, 0, 1, 0],
        b"\xc8\x00\x27\x10\x40\0\0\0\0\0\0\0",
        b"\xc9\x00\x27\x10text\0",
    ] {
        assert_eq!(play("evf", &evf(4, &WIN, extra)), Ok(WON), "{extra:?}");
    }
}

#[test]
fn rmv_can_end_in_a_loss_or_with_no_result() {
    let fatal = [(0, 3, 1, 0), (40, 2, 0, 0), (70, 3, 0, 0)];
    let lost = rmv(1, &[], &fatal, &[0, 1, 2, 3, 4, 27, 0, 0, 15, 0, 0, 70]);
    assert_eq!(play("rmv", &lost), Ok((Lost, 70, [2, 0, 0])));
    let left = rmv(1, &[], &fatal[..1], &[17, 0, 1, 0]);
    assert_eq!(play("rmv", &left), Ok((Playing, 256, [1, 0, 0])));
}

#[test]
fn a_short_move_in_rmv_is_signed_and_every_move_counts_in_the_path() {
    // Each goes 8 pixels left and 6 down, or back again, in cells of 32.
    let moves = [28, 1, 0x86, 28, 1, 0x4a, 28, 1, 0x40, 17, 0, 0, 3];
    let Ok(Opened::Replay(game)) = open("a.rmv", &rmv(2, &[], &WIN[1..2], &moves)) else {
        panic!("the file is a replay");
    };
    assert_eq!(Figures::of(&game).path, 5.0 + 13_f64.sqrt() + 2.0);
    assert_eq!(Session::restored(&game).now(), 3);
}

#[test]
fn an_old_mvf_gets_its_last_release() {
    let bytes = headerless_mvf(&WIN[..7], b"0123456789");
    assert_eq!(play("mvf", &bytes), Ok((Won, 1200, [2, 1, 1])));
}

#[test]
fn a_file_that_cannot_be_played_is_refused_with_its_cause() {
    let evf4 = |index, byte| with_byte(evf(4, &WIN, &[]), index, byte);
    let rmv1 = |index, byte| with_byte(rmv(1, &[], &WIN, RMV_WON), index, byte);
    let mut backwards = WIN;
    backwards[6].0 = 500;
    for (extension, bytes, cause) in [
        ("avf", with_byte(avf(&WIN), 5, 9), "byte 6: 9 is not one of"),
        ("avf", with_byte(avf(&WIN), 10, 0), "off the board"),
        ("avf", avf(&[WIN[0], (0, 99, 0, 0)]), "99 is not an event"),
        ("avf", avf(&backwards), "earlier than the one before"),
        ("evf", evf4(0, 5), "EVF version 5"),
        ("evf", evf4(6, 3), "counts 3 mines, but the board has 2"),
        ("evf", evf4(7, 0), "0 pixels wide"),
        ("evf", evf4(9, 2), "Cheat mode"),
        ("evf", evf4(9, 11), "recursive chords"),
        ("evf", evf(4, &WIN, &[0, 0, 0]), "more follows the end"),
        (
            "evf",
            evf(3, &WIN[..6], &[]),
            "won, but its clicks leave it",
        ),
        ("rmv", rmv1(0, b'#'), "does not start as an RMV"),
        ("rmv", rmv1(5, 3), "RMV version 3"),
        ("rmv", rmv1(64, 2), "Cheat mode"),
        ("rmv", rmv(1, &[], &WIN, &[]), "run out in its events"),
        ("rmv", rmv(1, &[], &WIN, &[15]), "lost, but its clicks"),
        ("mvf", mvf(9, &WIN), "unknown version"),
        ("mvf", with_byte(mvf(6, &WIN), 79, 4), "Cheat mode"),
        ("mvf", headerless_mvf(&WIN[..4], b"0123456789"), "no end"),
    ] {
        let error = play(extension, &bytes).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_cut_file_never_reads_as_another_game() {
    for (extension, bytes) in every_version() {
        for length in 0..bytes.len() {
            // These two end with a name, which is not needed.
            let may_open = extension == "AVF" || bytes[0] == 4 && extension == "mvf";
            if let Ok(game) = play(extension, &bytes[..length]) {
                assert!(may_open && game == WON, "{:?}", &bytes[..length]);
            }
        }
    }
}

#[test]
fn a_mutated_binary_replay_is_refused_or_plays() {
    for (extension, sample) in every_version() {
        fuzz(&sample, |bytes| {
            if let Err(error) = play(extension, bytes) {
                assert!(!error.contains(char::is_control), "{error:?}");
            }
        });
    }
}
