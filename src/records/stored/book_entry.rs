//! One line of the records file.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::drill::StoredDrill;
use super::page::StoredPage;
use crate::config::clean_name;
use crate::play::{GameId, Millis, Mode};
use crate::records::book::daily::Day;
use crate::records::book::past_game::initials;
use crate::records::book::records::Profile;
use crate::records::book::stats::{KEPT_RESULTS, Loss};
use crate::records::words::Spelled;
use crate::records::{PastGame, Progress, Records, Stats, Table};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    Score(PastGame),
    Profile {
        initials: String,
        difficulty: Option<String>,
        no_guess: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        fair: bool,
        taught: bool,
    },
    Expedition(StoredProgress),
    Puzzle(StoredPage),
    Drill(StoredDrill),
    Medal(String),
    Practised(Spelled<Date>),
    Day {
        date: Spelled<Date>,
        result: DayResult,
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<Spelled<GameId>>,
    },
    Stats {
        table: Spelled<Table>,
        games: u32,
        wins: u32,
        streak: u32,
        best_streak: u32,
        best_time_ms: Option<Millis>,
        best_speed: Option<f64>,
        best_efficiency: Option<f64>,
        best_points: Option<u64>,
        losses: BTreeMap<Spelled<Loss>, u32>,
        recent: Vec<u64>,
    },
    Recent(PastGame),
    ForHistory(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredProgress {
    passed: u32,
    /// Each is the stages before one, whether it is the harder way, and its stars.
    stars: Vec<(u32, bool, u8)>,
    one_credit: bool,
    tips: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum DayResult {
    Started,
    Failed,
    WonInMs(Millis),
}

impl Entry {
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
            date: Spelled(date),
            result: match day {
                Day::Started(_) => DayResult::Started,
                Day::Failed => DayResult::Failed,
                Day::Won(time) => DayResult::WonInMs(time),
            },
            game: match day {
                Day::Started(id) => id.map(Spelled),
                Day::Failed | Day::Won(_) => None,
            },
        }
    }

    pub(super) fn stats((table, stats): (&Table, &Stats)) -> Self {
        let losses = stats.losses.iter();
        Self::Stats {
            table: Spelled(table.clone()),
            games: stats.games,
            wins: stats.wins,
            streak: stats.streak,
            best_streak: stats.best_streak,
            best_time_ms: stats.best_time,
            best_speed: stats.best_speed,
            best_efficiency: stats.best_efficiency,
            best_points: stats.best_points,
            losses: losses
                .map(|(&loss, &count)| (Spelled(loss), count))
                .collect(),
            recent: stats.results.clone(),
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
                    records.enter(score);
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
            Self::Expedition(progress) => records.progress.merge(&progress.into()),
            Self::Puzzle(stored) => {
                let (id, page) = stored.page();
                records.pages.update(id, page);
            }
            Self::Drill(drill) => drill.add_to(&mut records.drills),
            Self::Medal(id) => _ = records.game_medals.insert(id),
            Self::Practised(date) => _ = records.practised_days.insert(date.0),
            Self::Day { date, result, game } => {
                let day = match result {
                    DayResult::Started => Day::Started(game.map(|id| id.0)),
                    DayResult::Failed => Day::Failed,
                    DayResult::WonInMs(time) => Day::Won(time),
                };
                records.calendar.0.insert(date.0, day);
            }
            Self::Stats {
                table,
                games,
                wins,
                streak,
                best_streak,
                best_time_ms,
                best_speed,
                best_efficiency,
                best_points,
                losses,
                mut recent,
            } => {
                recent.truncate(KEPT_RESULTS);
                let losses = losses.into_iter();
                let stats = Stats {
                    games,
                    wins: wins.min(games),
                    streak,
                    best_streak,
                    best_time: best_time_ms,
                    best_speed,
                    best_efficiency,
                    best_points,
                    losses: losses.map(|(loss, count)| (loss.0, count)).collect(),
                    results: recent,
                };
                records.stats.insert(table.0, stats);
            }
            Self::Recent(game) => records.recent.push(game),
            Self::ForHistory(line) => records.history_lines.push(line),
        }
    }
}

impl From<&Progress> for StoredProgress {
    fn from(progress: &Progress) -> Self {
        let stars = progress.stars.iter();
        Self {
            passed: progress.passed,
            stars: stars
                .map(|(&(at, is_harder), &stars)| (at, is_harder, stars))
                .collect(),
            one_credit: progress.has_cleared_on_one_credit,
            tips: progress.tips.clone(),
        }
    }
}

impl From<StoredProgress> for Progress {
    fn from(stored: StoredProgress) -> Self {
        let stars = stored.stars.into_iter();
        Self {
            passed: stored.passed,
            stars: stars
                .map(|(at, is_harder, stars)| ((at, is_harder), stars))
                .collect(),
            has_cleared_on_one_credit: stored.one_credit,
            tips: stored.tips,
        }
    }
}
