//! How each day's first attempt at the daily board went.

use std::collections::BTreeMap;
use std::iter;

use jiff::civil::Date;

use super::Finished;
use crate::play::{GameId, Millis, Unranked};
use crate::rules::Status;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::records) struct Calendar(pub(in crate::records) BTreeMap<Date, Day>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::records) enum Day {
    /// The id of the first attempt, which release 1.0 did not store.
    Started(Option<GameId>),
    Failed,
    Won(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyResult {
    /// The day's attempt has begun and has not ended.
    Started,
    Failed,
    Won(Millis),
}

impl Calendar {
    pub(super) fn start(&mut self, date: Date, id: GameId) {
        self.0.entry(date).or_insert(Day::Started(Some(id)));
    }

    pub(super) fn is_open_to(&self, date: Date, id: GameId) -> bool {
        match self.0.get(&date) {
            None => true,
            Some(Day::Started(first)) => first.is_none_or(|first| first == id),
            Some(Day::Failed | Day::Won(_)) => false,
        }
    }

    /// Returns whether the game was its day's first attempt.
    pub(super) fn finish(&mut self, game: &Finished) -> bool {
        if !self.is_open_to(game.date(), game.recording().id) || game.was(Unranked::KnownBoard) {
            return false;
        }
        // A game that was recovered after a power cut is unranked, but still extends the streak.
        let standing = game.standing();
        let day = match standing.status {
            Status::Won if !game.was(Unranked::Helped) => Day::Won(standing.time),
            _ => Day::Failed,
        };
        self.0.insert(game.date(), day);
        true
    }

    pub(super) fn result(&self, date: Date) -> Option<DailyResult> {
        self.0.get(&date).map(|day| match *day {
            Day::Started(_) => DailyResult::Started,
            Day::Failed => DailyResult::Failed,
            Day::Won(time) => DailyResult::Won(time),
        })
    }

    /// Yesterday's streak lasts for as long as today's board can still be won.
    pub(super) fn streak(&self, today: Date) -> u32 {
        match self.0.get(&today) {
            None | Some(Day::Started(_)) => today.yesterday().map_or(0, |day| self.wins_up_to(day)),
            Some(Day::Failed | Day::Won(_)) => self.wins_up_to(today),
        }
    }

    pub(super) fn best_streak(&self) -> u32 {
        let is_last = |date: &&Date| !date.tomorrow().is_ok_and(|next| self.is_won(next));
        let streaks = self.0.keys().filter(is_last);
        streaks.map(|&end| self.wins_up_to(end)).max().unwrap_or(0)
    }

    fn wins_up_to(&self, last: Date) -> u32 {
        let days = iter::successors(Some(last), |date| date.yesterday().ok());
        days.take_while(|&date| self.is_won(date)).count() as u32
    }

    pub(super) fn is_won(&self, date: Date) -> bool {
        matches!(self.0.get(&date), Some(Day::Won(_)))
    }
}
