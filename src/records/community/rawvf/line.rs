//! One line of the events: `SECONDS CODE [COL ROW] (X Y) [(HELD)]`.

use crate::input::MouseButton::{Left, Middle, Right};
use crate::records::community::mouse::{MouseCode, MouseEvent};
use crate::records::text::{FormatError, Line, quote};

const CODES: [(&str, MouseCode); 9] = [
    ("mv", MouseCode::Move),
    ("lc", MouseCode::Press(Left)),
    ("lr", MouseCode::Release(Left)),
    ("rc", MouseCode::Press(Right)),
    ("rr", MouseCode::Release(Right)),
    ("mc", MouseCode::Press(Middle)),
    ("mr", MouseCode::Release(Middle)),
    ("sc", MouseCode::ShiftPress),
    ("mt", MouseCode::ToggleMarks),
];

pub(super) fn code_name(code: MouseCode) -> &'static str {
    let found = CODES.iter().find(|&&(_, known)| known == code);
    found.map_or("", |(name, _)| name)
}

fn code_named(word: &str) -> Option<MouseCode> {
    let mut codes = CODES.iter();
    let found = codes.find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, code)| code)
}

/// Gives `None` for the other lines that programs add, such as `0.000 start` and `number3 4 2`.
pub(super) fn read_event(line: Line) -> Result<Option<MouseEvent>, FormatError> {
    let (before, brackets) = line.text.split_once('(').unwrap_or((line.text, ""));
    let mut words = before.split_whitespace();
    let (time, word) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
    let refuse = |fault: &str| {
        let found = quote(line.text);
        line.error(format!(
            "the event {found} is {fault}; a whole one reads like \"1.25 lc (40 56)\""
        ))
    };
    let Some(code) = code_named(word) else {
        let is_cut = word.len() < 2 && millis(time.trim_end_matches('.')).is_some();
        return match pixel(brackets) {
            Some(_) => Err(refuse("damaged")),
            None if is_cut => Err(refuse("incomplete")),
            None => Ok(None),
        };
    };
    let at = millis(time)
        .ok_or_else(|| line.error(format!("{} is not a time in seconds", quote(time))))?;
    let pixel = match code {
        MouseCode::ToggleMarks => None,
        _ => Some(pixel(brackets).ok_or_else(|| refuse("incomplete"))?),
    };
    Ok(Some(MouseEvent { at, code, pixel }))
}

/// The time is read as a decimal, since a float would turn 1.001 into 1000.9999.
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
