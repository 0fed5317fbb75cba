//! One line of the records file.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::drill::StoredDrill;
use crate::config::clean_name;
use crate::play::{GameId, Millis, Mode};
use crate::records::chapter::PuzzleId;
use crate::records::model::daily::Day;
use crate::records::model::past_game::initials;
use crate::records::model::records::Profile;
use crate::records::model::stats::KEPT_RESULTS;
use crate::records::{PastGame, Progress, PuzzleRecord, Records, Stats, Table};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum RecordsEntry {
    Score(PastGame),
    Profile {
        initials: String,
        difficulty: Option<String>,
        no_guess: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        fair: bool,
        taught: bool,
    },
    Expedition(Progress),
    Puzzle {
        id: PuzzleId,
        #[serde(flatten)]
        record: PuzzleRecord,
    },
    Drill(StoredDrill),
    Medal(String),
    Practised(Date),
    Day {
        date: Date,
        result: DayResult,
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<GameId>,
    },
    Stats {
        table: Table,
        #[serde(flatten)]
        stats: Stats,
    },
    Recent(PastGame),
    ForHistory(String),
    Applied(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum DayResult {
    Started,
    Failed,
    WonInMs(Millis),
}

impl RecordsEntry {
    pub(super) fn profile(profile: &Profile) -> Self {
        Self::Profile {
            initials: profile.initials.clone(),
            difficulty: profile.difficulty.clone(),
            no_guess: profile.mode == Mode::NoGuess,
            fair: profile.mode == Mode::Fair,
            taught: profile.taught,
        }
    }

    pub(super) fn day((&date, &day): (&Date, &Day)) -> Self {
        Self::Day {
            date,
            result: match day {
                Day::Started(_) => DayResult::Started,
                Day::Failed => DayResult::Failed,
                Day::Won(time) => DayResult::WonInMs(time),
            },
            game: match day {
                Day::Started(id) => id,
                Day::Failed | Day::Won(_) => None,
            },
        }
    }

    pub(super) fn add_to(self, records: &mut Records) {
        let tidy = |name: &str| initials(name).unwrap_or_else(|| Profile::default().initials);
        match self {
            Self::Score(mut score) => {
                let known = records.scores.get(score.table());
                let is_new = known.into_iter().flatten().all(|it| it.id != score.id);
                if is_new && score.run().is_some() == score.table().is_arcade() {
                    score.set_player(&tidy(score.player()));
                    records.add_score(score);
                }
            }
            Self::Profile {
                initials,
                difficulty,
                no_guess,
                fair,
                taught,
            } => {
                records.profile = Profile {
                    initials: tidy(&initials),
                    difficulty: difficulty.as_deref().map(clean_name),
                    mode: match (no_guess, fair) {
                        (true, _) => Mode::NoGuess,
                        (false, true) => Mode::Fair,
                        (false, false) => Mode::Classic,
                    },
                    taught,
                };
            }
            Self::Expedition(progress) => records.progress.merge(&progress),
            Self::Puzzle { id, record } => records.puzzles.update(id, record),
            Self::Drill(drill) => drill.add_to(&mut records.drills),
            Self::Medal(id) => _ = records.game_medals.insert(id),
            Self::Practised(date) => _ = records.practised_days.insert(date),
            Self::Day { date, result, game } => {
                let day = match result {
                    DayResult::Started => Day::Started(game),
                    DayResult::Failed => Day::Failed,
                    DayResult::WonInMs(time) => Day::Won(time),
                };
                records.calendar.0.insert(date, day);
            }
            Self::Stats { table, mut stats } => {
                stats.results.truncate(KEPT_RESULTS);
                stats.wins = stats.wins.min(stats.games);
                records.stats.insert(table, stats);
            }
            Self::Recent(game) => records.recent.push(game),
            Self::Applied(file) => _ = records.applied_files.insert(file),
            Self::ForHistory(line) => records.history_lines.push(line),
        }
    }
}
