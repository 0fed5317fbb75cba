//! The fixes for common syntax errors.

/// Word processors and web pages put characters into text that TOML refuses.
pub(super) fn for_characters(line: &str) -> Option<&'static str> {
    line.chars().find_map(|letter| match letter {
        '\u{2018}'..='\u{201f}' | '\u{ab}' | '\u{bb}' => {
            Some("change the curly quotes to straight ones: \"")
        }
        '\u{200b}' | '\u{feff}' | '\0' => {
            Some("this line has an invisible character; type it again")
        }
        '＃' => Some("start a comment with a plain #, not a full-width one"),
        _ => None,
    })
}

/// Whether the line ends in the quotes that start a text of several lines.
pub(super) fn opens_drawing(line: &str) -> bool {
    let line = line.trim_end();
    ["\"\"\"", "'''"]
        .iter()
        .any(|quotes| line.ends_with(quotes) && line.matches(quotes).count() == 1)
}

/// People bring habits from other kinds of file. `whole_line` is the first of a statement, and
/// `line` is the same without its comment and outer spaces.
pub(super) fn for_habits(whole_line: &str, line: &str, is_unclosed: bool) -> Option<&'static str> {
    if line.starts_with('[') {
        return Some("write a header alone on its line, like [game] or [[difficulty]]");
    }
    if line.starts_with(';') || line.starts_with("//") {
        return Some("start a comment with #");
    }
    let Some((key, value)) = line.split_once('=') else {
        return Some("write name = value, or start a comment with #");
    };
    let value = value.trim();
    let digit_at = |place: usize| value.as_bytes().get(place).is_some_and(u8::is_ascii_digit);
    let comma_in_number = |(place, _)| place > 0 && digit_at(place - 1) && digit_at(place + 1);
    Some(match value.chars().next() {
        _ if key.trim().contains(' ') => "join the words of a name with _, like first_click",
        None if whole_line.contains('#') => {
            "the value is missing; a colour needs quotes: \"#ff8800\""
        }
        None => "write a value after the =",
        _ if opens_drawing(value) => "close the drawing with \"\"\", and use no backslash in it",
        Some('[') if is_unclosed => "close the list with ]",
        Some('[') => "write a list with quotes and commas, like [\"Space\", \"F\"]",
        Some('"') if value.contains('\\') => "write a backslash twice: \"\\\\\"",
        Some(quote @ ('"' | '\'')) if value.matches(quote).count() % 2 == 1 => {
            "the closing quote is missing"
        }
        _ if value.ends_with([';', ',']) => "remove the mark at the end of the line",
        Some('"' | '\'') if value.contains(',') => "put a list in brackets: [\"Space\", \"F\"]",
        Some('"' | '\'' | '{') => return None,
        _ if value.match_indices(',').any(comma_in_number) => {
            "a number takes a decimal point and no comma, like 0.25 or 1000"
        }
        _ if value.ends_with('%') => "put a percentage in quotes, like \"25%\"",
        Some('.') => "start the number with a digit, like 0.25",
        Some('0') if digit_at(1) => "write the number without a leading zero",
        _ if (0..value.len()).all(digit_at) => "write a smaller number",
        _ => "put text in quotes, like \"this\"",
    })
}
