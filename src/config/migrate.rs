//! Keeps the configs of release 1.0 opening whole. Nothing new belongs here.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::forgiving::comments;

/// The encoding that the release read a config in, if no other file may be saved that way.
pub(super) fn released_encoding(file: &[u8]) -> Option<&'static Encoding> {
    match file {
        // A config starts with an ASCII character, half of which is zero in UTF-16.
        [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => is_windows_1252(file).then_some(WINDOWS_1252),
    }
}

/// The release took every file that is not valid UTF-8 as Windows-1252. The exception now is UTF-8
/// with stray bytes only in its comments, whose names Windows-1252 would garble.
fn is_windows_1252(file: &[u8]) -> bool {
    let (text, encoding, damaged) = UTF_8.decode(file);
    if !damaged || encoding != UTF_8 {
        return false;
    }
    let text = text.replace('\r', "\n");
    let strays = |text: &str| text.matches(char::REPLACEMENT_CHARACTER).count();
    let in_comments: usize = comments(&text).into_iter().map(strays).sum();
    in_comments < strays(&text) || text.replace(char::REPLACEMENT_CHARACTER, "").is_ascii()
}

/// A character outside the code page can only have come from an edit, inside a quoted string,
/// where TOML allows an escape.
pub(super) fn to_windows_1252(letter: char) -> Vec<u8> {
    match WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])) {
        (bytes, _, false) => bytes.into_owned(),
        (_, _, true) => format!("\\U{:08X}", u32::from(letter)).into_bytes(),
    }
}
