//! A day's result as text to paste anywhere. It says nothing about the board.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::play::seconds;
use crate::records::{DailyResult, Records};

/// The squares stand for the seven days that end with this one.
pub(super) fn result(day: Date, records: &Records) -> Option<String> {
    let outcome = match records.daily(day)? {
        DailyResult::Won(time) => format!("Cleared in {} s", seconds(time)),
        DailyResult::Started | DailyResult::Failed => "Not cleared".to_owned(),
    };
    let square = |back: i32| match records.daily(day.saturating_sub(back.days())) {
        Some(DailyResult::Won(_)) => '🟩',
        Some(DailyResult::Failed) => '💥',
        Some(DailyResult::Started) | None => '⬜',
    };
    let week = String::from_iter((0..7).rev().map(square));
    let streak = records.daily_streak(day);
    Some(format!(
        "Sapper daily {day}\n{outcome}\n{week} Streak {streak}"
    ))
}
