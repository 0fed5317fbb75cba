//! The heading and checksum around a stored file's lines.
//!
//! Each line stands alone, so damage costs only the lines that it touches.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::migrate::migrate;
use crate::config::decode_text;
use crate::records::book::records::Unknown;
use crate::records::text::{FormatError, lines};

/// A kind of file, and the latest version of it that this program knows.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub(super) name: &'static str,
    pub(super) latest: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it comes from a newer version of Sapper")]
    Newer,
    #[error("it is damaged: {0}")]
    Damaged(#[from] FormatError),
}

/// What could be read of a file.
pub(super) struct Contents<T> {
    pub(super) entries: Vec<T>,
    pub(super) unknown: Unknown,
    /// This is the first damage that was found.
    pub(super) damage: Option<FormatError>,
}

#[derive(Serialize, Deserialize)]
struct Heading {
    sapper: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct End {
    /// Of the lines before it without their line ends, which a copy to Windows may change.
    crc32: u32,
}

impl Kind {
    pub(super) fn heading(self, version: u64) -> String {
        let sapper = self.name.into();
        json(&Heading { sapper, version })
    }

    pub(super) fn write(self, version: u64, body: impl IntoIterator<Item = String>) -> Vec<u8> {
        let mut lines = vec![self.heading(version)];
        lines.extend(body);
        let crc32 = checksum(lines.iter().map(String::as_str));
        lines.push(json(&End { crc32 }) + "\n");
        lines.join("\n").into_bytes()
    }

    /// Fails only for a file from a newer version.
    pub(super) fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<Contents<T>, Unreadable> {
        let text = decode_text(bytes);
        let mut body = lines(&text).peekable();
        let (version, mut damage) = match body.peek().and_then(|line| parse::<Heading>(line.text)) {
            Some(heading) if heading.version > self.latest => return Err(Unreadable::Newer),
            Some(heading) if heading.sapper == self.name => {
                body.next();
                (heading.version, None)
            }
            _ => {
                let cause = format!("it does not start as a {} file does", self.name);
                (self.latest, Some(FormatError::new(cause)))
            }
        };

        let (mut entries, mut unread, mut end) = (Vec::new(), Vec::new(), None);
        while let Some(line) = body.next() {
            let migrated = migrate(version, line.text);
            if let Some(entry) = parse(migrated.as_deref().unwrap_or(line.text)) {
                entries.push(entry);
            } else if body.peek().is_none() {
                end = parse::<End>(line.text).map(|end| (line.number, end.crc32));
            } else {
                unread.push(line);
            }
        }
        let mut unknown = Unknown::default();
        if let Err(mismatch) = check(&text, end) {
            let unread = unread.first().map(|line| line.error("it cannot be read"));
            damage = damage.or(unread).or(Some(mismatch));
        } else if !unread.is_empty() {
            let lines = unread.iter().map(|line| line.text.to_owned()).collect();
            unknown = Unknown { version, lines };
        }
        Ok(Contents {
            entries,
            unknown,
            damage,
        })
    }
}

/// Cuts a file that has been added to after each checksum.
pub(super) fn parts(bytes: &[u8]) -> Vec<&[u8]> {
    let mut parts = Vec::new();
    let (mut start, mut end, mut is_sealed) = (0, 0, false);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        if is_sealed && !line.trim_ascii().is_empty() && line != b"\x1a" {
            parts.push(&bytes[start..end]);
            (start, is_sealed) = (end, false);
        }
        is_sealed |= line.starts_with(b"{\"crc32\"");
        end += line.len();
    }
    parts.push(&bytes[start..]);
    parts
}

pub(in crate::records) fn recognises(text: &str) -> bool {
    lines(text)
        .next()
        .is_some_and(|line| parse::<Heading>(line.text).is_some())
}

fn check(text: &str, end: Option<(usize, u32)>) -> Result<(), FormatError> {
    let (last, expected) = end.ok_or_else(|| {
        let cut = text.lines().count();
        FormatError::new(format!("it is cut off at line {cut}"))
    })?;
    let before = lines(text).take_while(|line| line.number < last);
    if checksum(before.map(|line| line.text)) == expected {
        Ok(())
    } else {
        Err(FormatError::new("its checksum does not match"))
    }
}

fn checksum<'a>(lines: impl Iterator<Item = &'a str>) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    lines.for_each(|line| hasher.update(line.as_bytes()));
    hasher.finalize()
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only text as keys")
}

fn parse<T: DeserializeOwned>(line: &str) -> Option<T> {
    // Making an error is slow enough to matter in a file with millions of lines of rubbish.
    let object = Some(line).filter(|text| text.starts_with('{'))?;
    serde_json::from_str(object).ok()
}
