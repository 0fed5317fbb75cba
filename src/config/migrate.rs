//! Keeps the configs of release 1.0 opening whole. Nothing new belongs here.

use super::forgiving::comments;

/// Whether a file that is not valid UTF-8 is in Windows-1252, judged by its `text` as UTF-8.
///
/// The release took every such file that way. The exception is UTF-8 with stray bytes only in its
/// comments, whose names Windows-1252 would garble.
pub(super) fn is_windows_1252(text: &str) -> bool {
    let strays = |text: &str| text.matches(char::REPLACEMENT_CHARACTER).count();
    let in_comments: usize = comments(text).into_iter().map(strays).sum();
    in_comments < strays(text) || text.replace(char::REPLACEMENT_CHARACTER, "").is_ascii()
}

/// A character outside the code page can only have come from an edit, inside a quoted string,
/// where TOML allows an escape.
pub(super) fn to_windows_1252(letter: char) -> Vec<u8> {
    match encoding_rs::WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])) {
        (bytes, _, false) => bytes.into_owned(),
        (_, _, true) => format!("\\U{:08X}", u32::from(letter)).into_bytes(),
    }
}
