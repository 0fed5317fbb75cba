//! From bytes to text, and for an edited config back to the way that it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::migrate;

/// The text of a file in UTF-8, or in UTF-16 with its byte order mark, with `\n` line ends.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    with_plain_line_ends(&UTF_8.decode(bytes).0)
}

/// The same for a config, which may also be saved in any way that release 1.0 read.
pub(super) fn decode(file: &[u8]) -> String {
    with_plain_line_ends(&as_saved(file).0)
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The text of a config, its encoding, and whether some of its bytes mean nothing in that.
fn as_saved(file: &[u8]) -> (Cow<'_, str>, &'static Encoding, bool) {
    let Some(encoding) = migrate::released_encoding(file) else {
        return UTF_8.decode(file);
    };
    let body = &file[byte_order_mark(file).len()..];
    let (text, damaged) = encoding.decode_without_bom_handling(body);
    (text, encoding, damaged)
}

/// `text` saved in the way that `file` was, unless that would lose some of the file's bytes.
pub(super) fn encode_like(file: &[u8], text: &str) -> Option<Vec<u8>> {
    let (old, encoding, damaged) = as_saved(file);
    let text = match old.find('\n') {
        Some(end) if old[..end].ends_with('\r') => &text.replace('\n', "\r\n"),
        None if old.contains('\r') => &text.replace('\n', "\r"),
        _ => text,
    };
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let body = match encoding {
        _ if damaged => with_stray_bytes(text, file).filter(|_| encoding == UTF_8)?,
        _ if encoding == UTF_8 => text.into(),
        _ if encoding == UTF_16LE => utf16(u16::to_le_bytes),
        _ if encoding == UTF_16BE => utf16(u16::to_be_bytes),
        _ => text.chars().flat_map(migrate::to_windows_1252).collect(),
    };
    Some([byte_order_mark(file), &body].concat())
}

fn byte_order_mark(file: &[u8]) -> &[u8] {
    &file[..Encoding::for_bom(file).map_or(0, |(_, length)| length)]
}

/// Puts each stray byte of `file` back in place of the mark that stands for it in `text`. They are
/// all in comments, which an edit keeps in order.
fn with_stray_bytes(text: &str, file: &[u8]) -> Option<Vec<u8>> {
    let mut pieces = text.split(char::REPLACEMENT_CHARACTER).map(str::as_bytes);
    let mut bytes = pieces.next()?.to_vec();
    for chunk in file.utf8_chunks().filter(|it| !it.invalid().is_empty()) {
        bytes.extend([chunk.invalid(), pieces.next()?].concat());
    }
    pieces.next().is_none().then_some(bytes)
}
