//! From bytes to text, and for an edited config back to the way that it was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The text of a file in UTF-8, or in UTF-16 with its byte order mark, with `\n` line ends.
/// Bytes that do not decode become U+FFFD.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let (text, ..) = UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `text` in the encoding and line ends of `file`, unless that would lose some of the file's bytes.
pub(super) fn encode_like(file: &[u8], text: &str) -> Option<Vec<u8>> {
    let (old, encoding, has_bad_bytes) = UTF_8.decode(file);
    let text = match old.find('\n') {
        Some(end) if old[..end].ends_with('\r') => &text.replace('\n', "\r\n"),
        None if old.contains('\r') => &text.replace('\n', "\r"),
        _ => text,
    };
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let body = match encoding {
        _ if has_bad_bytes => with_bad_bytes(text, file).filter(|_| encoding == UTF_8)?,
        _ if encoding == UTF_16LE => utf16(u16::to_le_bytes),
        _ if encoding == UTF_16BE => utf16(u16::to_be_bytes),
        _ => text.into(),
    };
    let byte_order_mark = &file[..Encoding::for_bom(file).map_or(0, |(_, length)| length)];
    Some([byte_order_mark, &body].concat())
}

/// Puts the bytes of `file` that are not UTF-8 back in place of each U+FFFD in `text`. A file is
/// edited only if they are all in comments, and an edit keeps comments in order.
fn with_bad_bytes(text: &str, file: &[u8]) -> Option<Vec<u8>> {
    let mut pieces = text.split(char::REPLACEMENT_CHARACTER).map(str::as_bytes);
    let mut bytes = pieces.next()?.to_vec();
    for chunk in file.utf8_chunks().filter(|it| !it.invalid().is_empty()) {
        bytes.extend([chunk.invalid(), pieces.next()?].concat());
    }
    pieces.next().is_none().then_some(bytes)
}
