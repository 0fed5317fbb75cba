//! A change that waits in a file of its own while another copy holds the lock on the records.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::container::{FileKind, Unreadable, json, kind_of};
use super::drill::StoredQuestion;
use super::game::{self, GameEntry, PendingLine};
use super::records::{self, read_records};
use crate::config::{clean_name, decode_text};
use crate::play::{DailyKind, GameId, Mode, Session};
use crate::records::chapter::PuzzleId;
use crate::records::drills::{DrillChange, Exercise, Misplay, Recall, Tally};
use crate::records::{Change, Finished, FormatError, Progress, PuzzleRecord};
use crate::solver::advice::pattern::Topic;

const KIND: FileKind = FileKind {
    name: "change",
    version: 3,
};

/// Every change but a finished game, which waits as its replay with one more line.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredChange {
    Rename(GameId, String),
    StartDaily(Date, GameId),
    StartDailyExpedition(Date, GameId),
    ChooseBoard(String, Mode),
    Taught {},
    Progress(Progress),
    Puzzle {
        id: PuzzleId,
        #[serde(flatten)]
        record: PuzzleRecord,
    },
    Studied {
        date: Date,
        /// Each is a pattern, how often it was met, and how often it was missed.
        tallies: Vec<(Topic, u32, u32)>,
        positions: Vec<(StoredQuestion, Misplay)>,
    },
    Answered {
        date: Date,
        pattern: Topic,
        position: Option<(StoredQuestion, Misplay)>,
        #[serde(rename = "grip")]
        recall: Recall,
    },
}

pub(crate) fn write_pending(change: &Change) -> Vec<u8> {
    let stored = match change {
        Change::Finish(game) => return write_game(game),
        Change::Rename { id, name } => StoredChange::Rename(*id, name.clone()),
        Change::StartDaily(DailyKind::Board, date, id) => StoredChange::StartDaily(*date, *id),
        Change::StartDaily(DailyKind::Expedition, date, id) => {
            StoredChange::StartDailyExpedition(*date, *id)
        }
        Change::ChooseBoard { difficulty, mode } => {
            StoredChange::ChooseBoard(difficulty.clone(), *mode)
        }
        Change::Taught => StoredChange::Taught {},
        Change::Progress(progress) => StoredChange::Progress(progress.clone()),
        Change::Puzzle(id, record) => StoredChange::Puzzle {
            id: *id,
            record: record.clone(),
        },
        Change::Drills(DrillChange::Studied {
            today,
            tallies,
            positions,
        }) => StoredChange::Studied {
            date: *today,
            tallies: (tallies.iter())
                .map(|(&topic, tally)| (topic, tally.met, tally.missed))
                .collect(),
            positions: (positions.iter())
                .map(|(drill, mistake)| (StoredQuestion::of(drill), *mistake))
                .collect(),
        },
        Change::Drills(DrillChange::Answered {
            today,
            exercise,
            recall,
        }) => StoredChange::Answered {
            date: *today,
            pattern: exercise.topic(),
            position: (exercise.own()).map(|(drill, mistake)| (StoredQuestion::of(drill), mistake)),
            recall: *recall,
        },
    };
    KIND.write([json(&stored)])
}

pub(crate) fn read_pending(bytes: &[u8]) -> Result<Vec<Change>, Unreadable> {
    match kind_of(&decode_text(bytes)) {
        Some(kind) if kind == game::KIND.name => read_game(bytes),
        // Release 1.1 wrote pending progress in the format of the records.
        Some(kind) if kind == records::KIND.name => {
            Ok(read_records(bytes)?.0.into_progress().collect())
        }
        _ => {
            let entries = KIND.read::<StoredChange>(bytes)?.whole()?;
            Ok(entries.into_iter().map(Change::from).collect())
        }
    }
}

fn write_game(game: &Finished) -> Vec<u8> {
    let line = json(&GameEntry::Pending(PendingLine {
        date: game.played_on(),
        name: None,
    }));
    game::KIND.write([line].into_iter().chain(game::lines(game.recording())))
}

fn read_game(bytes: &[u8]) -> Result<Vec<Change>, Unreadable> {
    let file = game::read(bytes)?;
    let PendingLine { date, name } = file.pending.ok_or(FormatError::new("it is not pending"))?;
    let game = Finished::new(&Session::restored(&file.recording), date);
    let id = file.recording.id;
    let rename = name.map(|name| Change::Rename { id, name });
    Ok([Change::Finish(game)].into_iter().chain(rename).collect())
}

impl From<StoredChange> for Change {
    fn from(stored: StoredChange) -> Self {
        let position =
            |(question, mistake): (StoredQuestion, Misplay)| Some((question.drill()?, mistake));
        match stored {
            StoredChange::Rename(id, name) => Self::Rename { id, name },
            StoredChange::StartDaily(date, id) => Self::StartDaily(DailyKind::Board, date, id),
            StoredChange::StartDailyExpedition(date, id) => {
                Self::StartDaily(DailyKind::Expedition, date, id)
            }
            StoredChange::ChooseBoard(difficulty, mode) => Self::ChooseBoard {
                difficulty: clean_name(&difficulty),
                mode,
            },
            StoredChange::Taught {} => Self::Taught,
            StoredChange::Progress(progress) => Self::Progress(progress),
            StoredChange::Puzzle { id, record } => Self::Puzzle(id, record),
            StoredChange::Studied {
                date,
                tallies,
                positions,
            } => Self::Drills(DrillChange::Studied {
                today: date,
                tallies: (tallies.into_iter())
                    .map(|(topic, met, missed)| (topic, Tally { met, missed }))
                    .collect(),
                positions: positions.into_iter().filter_map(position).collect(),
            }),
            StoredChange::Answered {
                date,
                pattern,
                position: own,
                recall,
            } => Self::Drills(DrillChange::Answered {
                today: date,
                exercise: match own.and_then(position) {
                    Some((drill, mistake)) => Exercise::Review(drill, mistake),
                    None => Exercise::Fresh(pattern),
                },
                recall,
            }),
        }
    }
}
