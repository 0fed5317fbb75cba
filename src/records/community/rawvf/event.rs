//! One line of the events: `SECONDS CODE [COL ROW] (X Y) [(HELD)]`.

use crate::input::MouseButton::{self, Left, Middle, Right};
use crate::records::text::{FormatError, Line, quote};

#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    /// In milliseconds. What comes before the first dig may be negative.
    pub(super) at: i64,
    pub(super) code: Code,
    /// From the board's corner. Toggling question marks needs none.
    pub(super) pixel: Option<(i32, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Code {
    Move,
    Press(MouseButton),
    Release(MouseButton),
    ShiftPress,
    ToggleMarks,
}

const CODES: [(&str, Code); 9] = [
    ("mv", Code::Move),
    ("lc", Code::Press(Left)),
    ("lr", Code::Release(Left)),
    ("rc", Code::Press(Right)),
    ("rr", Code::Release(Right)),
    ("mc", Code::Press(Middle)),
    ("mr", Code::Release(Middle)),
    ("sc", Code::ShiftPress),
    ("mt", Code::ToggleMarks),
];

impl Code {
    pub(super) fn name(self) -> &'static str {
        let found = CODES.iter().find(|(_, code)| *code == self);
        found.map_or("", |(name, _)| name)
    }

    fn named(word: &str) -> Option<Self> {
        let mut codes = CODES.iter();
        let found = codes.find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|&(_, code)| code)
    }
}

impl Event {
    /// `None` for the other lines that programs add, such as `0.000 start` and `number3 4 2`.
    pub(super) fn read(line: Line) -> Result<Option<Self>, FormatError> {
        let (before, brackets) = line.text.split_once('(').unwrap_or((line.text, ""));
        let mut words = before.split_whitespace();
        let (time, word) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
        let incomplete = || {
            let found = quote(line.text);
            line.error(format!(
                "the event {found} is incomplete; a whole one reads like \"1.25 lc (40 56)\""
            ))
        };
        let Some(code) = Code::named(word) else {
            let is_cut = word.len() < 2 && millis(time.trim_end_matches('.')).is_some();
            return if is_cut { Err(incomplete()) } else { Ok(None) };
        };
        let at = millis(time)
            .ok_or_else(|| line.error(format!("{} is not a time in seconds", quote(time))))?;
        let pixel = match code {
            Code::ToggleMarks => None,
            _ => Some(pixel(brackets).ok_or_else(incomplete)?),
        };
        Ok(Some(Self { at, code, pixel }))
    }
}

/// Read as a decimal: a float would turn 1.001 into 1000.9999.
fn millis(seconds: &str) -> Option<i64> {
    let (sign, size) = match seconds.strip_prefix('-') {
        Some(size) => (-1, size),
        None => (1, seconds),
    };
    let (whole, decimals) = size.split_once(['.', ',']).unwrap_or((size, "0"));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    if !is_number(whole) || !is_number(decimals) {
        return None;
    }
    let digits = decimals.bytes().chain([b'0'; 2]).take(3);
    let fraction = digits.fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
    Some(sign * (i64::from(whole.parse::<u32>().ok()?) * 1000 + fraction))
}

fn pixel(after_bracket: &str) -> Option<(i32, i32)> {
    let (inside, _) = after_bracket.split_once(')')?;
    let mut numbers = inside.split_whitespace().map(str::parse);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(x)), Some(Ok(y)), None) => Some((x, y)),
        _ => None,
    }
}
