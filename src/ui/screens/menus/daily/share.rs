//! A day's result as text to paste anywhere. It says nothing about the board.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::play::{DailyKind, seconds};
use crate::records::{DailyResult, Records};

/// The squares stand for the seven days that end with this one.
pub(super) fn result(kind: DailyKind, day: Date, records: &Records) -> Option<String> {
    let calendar = records.calendar(kind);
    let outcome = match calendar.result(day)? {
        DailyResult::Won(time) => format!("Cleared in {} s", seconds(time)),
        DailyResult::WonWithPoints(points) => format!("Cleared with {points} points"),
        DailyResult::Started(_) | DailyResult::Failed => "Not cleared".to_owned(),
    };
    let square = |back: i32| match calendar.result(day.saturating_sub(back.days())) {
        Some(DailyResult::Won(_) | DailyResult::WonWithPoints(_)) => '🟩',
        Some(DailyResult::Failed) => '💥',
        Some(DailyResult::Started(_)) | None => '⬜',
    };
    let week = String::from_iter((0..7).rev().map(square));
    let streak = calendar.streak(day);
    let game = match kind {
        DailyKind::Board => "daily",
        DailyKind::Expedition => "daily Expedition",
    };
    Some(format!(
        "Sapper {game} {day}\n{outcome}\n{week} Streak {streak}"
    ))
}
