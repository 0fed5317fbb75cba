//! Text as editors save it, and back again the same way.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A file's text, with `\n` line ends and no byte order mark.
pub(super) struct Decoded {
    pub(super) text: String,
    pub(super) format: Format,
    /// Some bytes meant nothing, and would be lost if the text were saved.
    pub(super) damaged: bool,
}

/// How a file was saved.
pub(super) struct Format {
    byte_order_mark: &'static [u8],
    encoding: Encoding,
    line_end: &'static str,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    /// Gives every byte a character, so text in other code pages also survives a save.
    Windows1252,
}

/// The text of a file, with `\n` line ends.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    decode(bytes).text
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    let (byte_order_mark, encoding) = detect(bytes);
    let body = &bytes[byte_order_mark.len()..];
    let (text, damaged) = match encoding {
        Encoding::Utf8 => (String::from_utf8_lossy(body), false),
        Encoding::Utf16Le => UTF_16LE.decode_without_bom_handling(body),
        Encoding::Utf16Be => UTF_16BE.decode_without_bom_handling(body),
        Encoding::Windows1252 => WINDOWS_1252.decode_without_bom_handling(body),
    };
    let line_end = match text.find('\n') {
        Some(end) if text[..end].ends_with('\r') => "\r\n",
        None if text.contains('\r') => "\r",
        _ => "\n",
    };
    Decoded {
        text: text.replace("\r\n", "\n").replace('\r', "\n"),
        format: Format {
            byte_order_mark,
            encoding,
            line_end,
        },
        damaged,
    }
}

fn detect(bytes: &[u8]) -> (&'static [u8], Encoding) {
    let narrow = || match str::from_utf8(bytes) {
        Ok(_) => Encoding::Utf8,
        Err(_) => Encoding::Windows1252,
    };
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => (&[0xef, 0xbb, 0xbf], narrow()),
        [0xff, 0xfe, ..] => (&[0xff, 0xfe], Encoding::Utf16Le),
        [0xfe, 0xff, ..] => (&[0xfe, 0xff], Encoding::Utf16Be),
        // A config starts with an ASCII character, half of which is zero in UTF-16.
        [1..=0x7f, 0, ..] => (&[], Encoding::Utf16Le),
        [0, 1..=0x7f, ..] => (&[], Encoding::Utf16Be),
        _ => (&[], narrow()),
    }
}

impl Format {
    pub(super) fn encode(&self, text: &str) -> Vec<u8> {
        let text = text.replace('\n', self.line_end);
        let mut bytes = self.byte_order_mark.to_vec();
        match self.encoding {
            Encoding::Utf8 => bytes.extend(text.bytes()),
            Encoding::Utf16Le => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Encoding::Utf16Be => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            Encoding::Windows1252 => bytes.extend(text.chars().flat_map(windows_1252)),
        }
        bytes
    }
}

/// A character outside the code page can only have come from an edit, inside a quoted string,
/// where TOML allows an escape.
fn windows_1252(letter: char) -> Vec<u8> {
    match WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])) {
        (bytes, _, false) => bytes.into_owned(),
        (_, _, true) => format!("\\U{:08X}", u32::from(letter)).into_bytes(),
    }
}
