//! How each day's first attempts at the daily board and the daily Expedition went.

use std::collections::BTreeMap;
use std::iter;

use jiff::civil::Date;

use super::Finished;
use crate::play::{DailyKind, GameId, Millis, Unranked};
use crate::rules::Status;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Calendar(pub(in crate::records) BTreeMap<Date, DailyResult>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::records) struct Calendars {
    pub(in crate::records) board: Calendar,
    pub(in crate::records) expedition: Calendar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyResult {
    /// The attempt with this id has begun and has not ended. Release 1.0 stored no id.
    Started(Option<GameId>),
    Failed,
    Won(Millis),
    WonWithPoints(u64),
}

impl DailyResult {
    pub(crate) fn is_won(self) -> bool {
        matches!(self, Self::Won(_) | Self::WonWithPoints(_))
    }
}

impl Calendars {
    pub(super) fn of(&self, kind: DailyKind) -> &Calendar {
        match kind {
            DailyKind::Board => &self.board,
            DailyKind::Expedition => &self.expedition,
        }
    }

    pub(in crate::records) fn of_mut(&mut self, kind: DailyKind) -> &mut Calendar {
        match kind {
            DailyKind::Board => &mut self.board,
            DailyKind::Expedition => &mut self.expedition,
        }
    }
}

impl Calendar {
    pub(super) fn start(&mut self, date: Date, id: GameId) {
        self.0.entry(date).or_insert(DailyResult::Started(Some(id)));
    }

    /// Whether this game may still be the day's one ranked attempt.
    pub(crate) fn is_open_to(&self, date: Date, id: GameId) -> bool {
        match self.0.get(&date) {
            None => true,
            Some(DailyResult::Started(first)) => first.is_none_or(|first| first == id),
            Some(_) => false,
        }
    }

    /// Returns whether the game was its day's first attempt.
    pub(super) fn finish(&mut self, game: &Finished) -> bool {
        if !self.is_open_to(game.date(), game.recording().id) || game.was(Unranked::KnownBoard) {
            return false;
        }
        // A game that was recovered after a power cut is unranked, but still extends the streak.
        let standing = game.standing();
        let day = match standing.run {
            _ if standing.status != Status::Won || game.was(Unranked::Helped) => {
                DailyResult::Failed
            }
            Some(run) => DailyResult::WonWithPoints(run.points),
            None => DailyResult::Won(standing.time),
        };
        self.0.insert(game.date(), day);
        true
    }

    /// Adds the days that this one lacks, or has not seen the end of.
    pub(super) fn merge(&mut self, other: Self) {
        for (date, day) in other.0 {
            let known = self.0.entry(date).or_insert(day);
            if matches!(known, DailyResult::Started(_)) {
                *known = day;
            }
        }
    }

    pub(crate) fn result(&self, date: Date) -> Option<DailyResult> {
        self.0.get(&date).copied()
    }

    /// Yesterday's streak lasts for as long as today's game can still be won.
    pub(crate) fn streak(&self, today: Date) -> u32 {
        match self.0.get(&today) {
            None | Some(DailyResult::Started(_)) => {
                today.yesterday().map_or(0, |day| self.wins_up_to(day))
            }
            Some(_) => self.wins_up_to(today),
        }
    }

    pub(crate) fn best_streak(&self) -> u32 {
        let is_last = |date: &&Date| !date.tomorrow().is_ok_and(|next| self.is_won(next));
        let streaks = self.0.keys().filter(is_last);
        streaks.map(|&end| self.wins_up_to(end)).max().unwrap_or(0)
    }

    fn wins_up_to(&self, last: Date) -> u32 {
        let days = iter::successors(Some(last), |date| date.yesterday().ok());
        days.take_while(|&date| self.is_won(date)).count() as u32
    }

    pub(crate) fn is_won(&self, date: Date) -> bool {
        self.result(date).is_some_and(DailyResult::is_won)
    }
}
