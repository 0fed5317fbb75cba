//! Files that release 1.1.0 wrote must open whole in every later one.

use crate::play::Session;
use crate::records::stored::{HistoryReader, read_records, read_replay, read_save, write_records};
use crate::rules::Status;

fn fixture(name: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2");
    std::fs::read(format!("{folder}/{name}")).unwrap()
}

#[test]
fn the_records_are_understood_and_written_back_as_they_were() {
    let file = fixture("records.jsonl");
    let (records, damage) = read_records(&file).unwrap();
    assert!(damage.is_none() && records.is_fully_understood());
    assert_eq!(records.drills().kept().len(), 2);
    assert_eq!(write_records(&records), file);
}

#[test]
fn the_history_keeps_its_games_and_their_initials() {
    let mut reader = HistoryReader::default();
    for line in fixture("history.jsonl").split(|&byte| byte == b'\n') {
        reader.read_line(line).unwrap();
    }
    let history = reader.finish();
    assert_eq!((history.games.len(), history.unread_lines), (3, 0));
    assert_eq!(history.games[0].names.player, "ABC");
}

#[test]
fn the_replays_end_as_they_did() {
    for (name, status, solved, clicks) in [
        ("fair.sapper", Status::Lost, 5, 7),
        ("shaped.sapper", Status::Won, 2, 5),
    ] {
        let session = Session::restored(&read_replay(&fixture(name)).unwrap());
        let summary = session.round().summary(session.now());
        assert_eq!(
            (summary.status, summary.bbbv.solved, summary.clicks.total()),
            (status, solved, clicks)
        );
    }
}

#[test]
fn a_save_that_was_added_to_resumes_with_every_addition() {
    let file = fixture("saved-expedition.sapper");
    let (numbered, whole) = read_save(&file).unwrap();
    assert_eq!(whole, file.len());
    let session = Session::restored(&numbered.save.recording);
    assert!(numbered.save.clean && session.is_under_way());
    assert_eq!(session.now(), 11988);
}
