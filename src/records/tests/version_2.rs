//! Files that release 1.1.0 wrote must open whole in every later one.

use crate::play::Session;
use crate::records::SaveState;
use crate::records::stored::{HistoryReader, read_records, read_replay, read_save, write_records};
use crate::rules::Status;

const RECORDS: &[u8] = include_bytes!("../../../tests/fixtures/v2/records.jsonl");
const HISTORY: &[u8] = include_bytes!("../../../tests/fixtures/v2/history.jsonl");
const FAIR: &[u8] = include_bytes!("../../../tests/fixtures/v2/fair.sapper");
const SHAPED: &[u8] = include_bytes!("../../../tests/fixtures/v2/shaped.sapper");
const SAVE: &[u8] = include_bytes!("../../../tests/fixtures/v2/saved-expedition.sapper");

#[test]
fn the_records_are_understood_and_lose_nothing_in_being_written_anew() {
    let (records, damage) = read_records(RECORDS).unwrap();
    assert!(damage.is_none() && records.is_fully_understood());
    assert_eq!(records.drills().positions().len(), 2);
    assert_eq!(read_records(&write_records(&records)), Ok((records, None)));
}

#[test]
fn the_history_keeps_its_games_and_their_initials() {
    let mut reader = HistoryReader::default();
    for line in HISTORY.split(|&byte| byte == b'\n') {
        reader.read_line(line).unwrap();
    }
    let history = reader.finish();
    assert_eq!((history.games.len(), history.unread_lines), (3, 0));
    assert_eq!(history.games[0].names.player, "ABC");
}

#[test]
fn the_replays_end_as_they_did() {
    for (file, status, solved, clicks) in [(FAIR, Status::Lost, 5, 7), (SHAPED, Status::Won, 2, 5)]
    {
        let session = Session::restored(&read_replay(file).unwrap());
        let summary = session.round().summary(session.now());
        assert_eq!(
            (summary.status, summary.bbbv.solved, summary.clicks.total()),
            (status, solved, clicks)
        );
    }
}

#[test]
fn a_save_that_was_added_to_resumes_with_every_addition() {
    let (numbered, whole) = read_save(SAVE).unwrap();
    assert_eq!(whole, SAVE.len());
    let session = Session::restored(&numbered.save.recording);
    assert!(numbered.save.state == SaveState::Stopped && session.is_under_way());
    assert_eq!(session.now(), 11988);
}
