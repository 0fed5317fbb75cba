//! From bytes to text, and for an edited config back to the way that it was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::migrate;

/// The text of a file in UTF-8, or in UTF-16 with its byte order mark, with `\n` line ends.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    with_plain_line_ends(&UTF_8.decode(bytes).0)
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// How a config was saved.
pub(super) struct Format<'a> {
    byte_order_mark: &'a [u8],
    encoding: &'static Encoding,
    line_end: &'static str,
    /// This is the whole file, if some of its bytes mean nothing in its encoding.
    damaged: Option<&'a [u8]>,
}

pub(super) fn decode(bytes: &[u8]) -> (String, Format<'_>) {
    let (mut text, mut encoding, mut damaged) = UTF_8.decode(bytes);
    let (byte_order_mark, body) = bytes.split_at(Encoding::for_bom(bytes).map_or(0, |it| it.1));
    if damaged && encoding == UTF_8 && migrate::is_windows_1252(&with_plain_line_ends(&text)) {
        encoding = WINDOWS_1252;
        (text, damaged) = encoding.decode_without_bom_handling(body);
    }
    let line_end = match text.find('\n') {
        Some(end) if text[..end].ends_with('\r') => "\r\n",
        None if text.contains('\r') => "\r",
        _ => "\n",
    };
    let format = Format {
        byte_order_mark,
        encoding,
        line_end,
        damaged: damaged.then_some(bytes),
    };
    (with_plain_line_ends(&text), format)
}

impl Format<'_> {
    /// `None` means that some of the file's bytes would be lost.
    pub(super) fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let text = text.replace('\n', self.line_end);
        let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let body = match self.damaged {
            Some(file) if self.encoding == UTF_8 => with_stray_bytes(&text, file)?,
            Some(_) => return None,
            None if self.encoding == UTF_8 => text.into_bytes(),
            None if self.encoding == UTF_16LE => utf16(u16::to_le_bytes),
            None if self.encoding == UTF_16BE => utf16(u16::to_be_bytes),
            None => text.chars().flat_map(migrate::to_windows_1252).collect(),
        };
        Some([self.byte_order_mark, &body].concat())
    }
}

/// Puts each stray byte of `file` back in place of the mark that stands for it in `text`. They are
/// all in comments, which an edit keeps in order.
fn with_stray_bytes(text: &str, file: &[u8]) -> Option<Vec<u8>> {
    let strays = file.utf8_chunks().map(|chunk| chunk.invalid());
    let strays: Vec<&[u8]> = strays
        .filter(|it| !it.is_empty())
        .chain([&[][..]])
        .collect();
    let pieces: Vec<&str> = text.split(char::REPLACEMENT_CHARACTER).collect();
    let pairs = pieces.iter().zip(&strays);
    let bytes = pairs.flat_map(|(piece, stray)| [piece.as_bytes(), stray].concat());
    (pieces.len() == strays.len()).then(|| bytes.collect())
}
