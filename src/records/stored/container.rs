//! The heading and checksums around a stored file's lines.
//!
//! Each line stands alone, so damage costs only the lines that it touches.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::migrate::migrate;
use crate::config::decode_text;
use crate::records::text::{FormatError, lines};

/// A kind of file, and the version of it that this program writes.
#[derive(Clone, Copy)]
pub(super) struct FileKind {
    pub(super) name: &'static str,
    pub(super) version: u64,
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
    /// Lines that this program cannot read in an undamaged file, so a later release wrote them.
    pub(super) unknown_lines: Vec<String>,
    /// The first damage that was found.
    pub(super) damage: Option<FormatError>,
    /// Lines have checksums of their own, so the entries are right even if the file is damaged.
    pub(super) are_lines_checked: bool,
}

impl<T> Contents<T> {
    /// The entries of a file that is of no use with any line missing.
    pub(super) fn whole(self) -> Result<Vec<T>, Unreadable> {
        match self.damage {
            Some(damage) => Err(damage.into()),
            None if !self.unknown_lines.is_empty() => Err(Unreadable::Newer),
            None => Ok(self.entries),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Heading {
    sapper: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct End {
    /// The checksum of the lines before it. It leaves out line ends, which Windows may change.
    crc32: u32,
}

const END_START: &str = "{\"crc32\"";
const LINE_CHECKSUM_KEY: &str = ",\"check\":";

impl FileKind {
    pub(super) fn heading(self) -> String {
        json(&Heading {
            sapper: self.name.into(),
            version: self.version,
        })
    }

    pub(super) fn write(self, body: impl IntoIterator<Item = String>) -> Vec<u8> {
        let (mut text, mut checksum) = (String::new(), crc32fast::Hasher::new());
        for line in [self.heading()].into_iter().chain(body) {
            checksum.update(line.as_bytes());
            text.extend([&line, "\n"]);
        }
        let crc32 = checksum.finalize();
        text.extend([&json(&End { crc32 }), "\n"]);
        text.into_bytes()
    }

    /// Fails only for a file from a newer version.
    pub(super) fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<Contents<T>, Unreadable> {
        let text = decode_text(bytes);
        let mut body = lines(&text).peekable();
        let (version, mut damage) = match body.peek().and_then(|line| parse::<Heading>(line.text)) {
            Some(heading) if heading.version > self.version => return Err(Unreadable::Newer),
            Some(heading) if heading.sapper == self.name => {
                body.next();
                (heading.version, None)
            }
            // Migrations leave a line alone if it is in a later form already.
            _ => {
                let cause = format!("it does not start as a {} file does", self.name);
                (1, Some(FormatError::new(cause)))
            }
        };

        let mismatch = check(&text).err();
        let (mut entries, mut unread, mut are_lines_checked) = (Vec::new(), Vec::new(), false);
        for line in body.filter(|line| !line.text.starts_with(END_START)) {
            let (bare, is_right) = without_checksum(line.text);
            are_lines_checked |= is_right.is_some();
            let is_damaged = is_right == Some(false) && mismatch.is_some();
            let current = migrate(version, &bare).map_or(bare, Cow::Owned);
            match parse(&current).filter(|_| !is_damaged) {
                Some(entry) => entries.push(entry),
                None if mismatch.is_none() => unread.push(current.into_owned()),
                None => _ = damage.get_or_insert_with(|| line.error("it cannot be read")),
            }
        }
        Ok(Contents {
            entries,
            unknown_lines: unread,
            damage: damage.or(mismatch),
            are_lines_checked,
        })
    }

    /// The entries with one of these names in a piece of a file, which is not checked for damage.
    pub(super) fn skim<T: DeserializeOwned>(self, text: &str, names: &[&str]) -> Vec<T> {
        let (mut entries, mut version) = (Vec::new(), None);
        for line in lines(text) {
            match (line.text.split('"').nth(1), version) {
                (Some("sapper"), _) => version = parse(line.text).map(|it: Heading| it.version),
                (Some(name), Some(version)) if names.contains(&name) && version <= self.version => {
                    let migrated = migrate(version, line.text);
                    entries.extend(parse(migrated.as_deref().unwrap_or(line.text)));
                }
                _ => {}
            }
        }
        entries
    }
}

/// Gives a line of JSON a checksum of its own, by which it can be trusted in a damaged file.
pub(super) fn with_checksum(line: &str) -> String {
    match line.strip_suffix('}') {
        Some(open) => format!(
            "{open}{LINE_CHECKSUM_KEY}{}}}",
            crc32fast::hash(open.as_bytes())
        ),
        None => line.to_owned(),
    }
}

/// The line as it was before [`with_checksum`], and whether its checksum is right if it has one.
fn without_checksum(line: &str) -> (Cow<'_, str>, Option<bool>) {
    let digits_removed = line
        .trim_end_matches('}')
        .trim_end_matches(|it: char| it.is_ascii_digit());
    match digits_removed.strip_suffix(LINE_CHECKSUM_KEY) {
        Some(open) => {
            let bare = format!("{open}}}");
            let is_right = with_checksum(&bare) == line;
            (bare.into(), Some(is_right))
        }
        None => (line.into(), None),
    }
}

/// Splits a save into its first write and each addition. Every part ends with a checksum.
pub(super) fn parts(bytes: &[u8]) -> Vec<&[u8]> {
    let mut parts = Vec::new();
    let (mut start, mut end, mut has_checksum) = (0, 0, false);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        if has_checksum && !line.trim_ascii().is_empty() && line != b"\x1a" {
            parts.push(&bytes[start..end]);
            (start, has_checksum) = (end, false);
        }
        has_checksum |= line.starts_with(END_START.as_bytes());
        end += line.len();
    }
    parts.push(&bytes[start..]);
    parts
}

/// What kind of Sapper's files the text is, going by its heading.
pub(in crate::records) fn kind_of(text: &str) -> Option<String> {
    parse(lines(text).next()?.text).map(|heading: Heading| heading.sapper)
}

pub(in crate::records) fn recognises(text: &str) -> bool {
    kind_of(text).is_some()
}

/// The line number and the value of the checksum that the text ends with.
pub(super) fn end_of(text: &str) -> Option<(usize, u32)> {
    let last = lines(text).last()?;
    parse(last.text).map(|end: End| (last.number, end.crc32))
}

fn check(text: &str) -> Result<(), FormatError> {
    let (last, expected) = end_of(text).ok_or_else(|| {
        let cut = text.lines().count();
        FormatError::new(format!("it is cut off at line {cut}"))
    })?;
    let mut checksum = crc32fast::Hasher::new();
    for line in lines(text).take_while(|line| line.number < last) {
        checksum.update(line.text.as_bytes());
    }
    if checksum.finalize() == expected {
        Ok(())
    } else {
        Err(FormatError::new("its checksum does not match"))
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only text as keys")
}

fn parse<T: DeserializeOwned>(line: &str) -> Option<T> {
    // Making an error is slow enough to matter in a file with millions of lines of rubbish.
    let object = Some(line).filter(|text| text.starts_with('{'))?;
    serde_json::from_str(object).ok()
}
