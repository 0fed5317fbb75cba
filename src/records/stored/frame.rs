//! The heading and checksum around a stored file's lines.
//!
//! Each line stands alone, so damage costs only the lines that it touches.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::records::text::{FormatError, Line, lines};

/// A kind of file, and the version of it that this program writes.
#[derive(Clone, Copy)]
pub(super) struct Kind {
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
    /// The first sign of it.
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
    pub(super) fn write(self, entries: impl IntoIterator<Item = impl Serialize>) -> Vec<u8> {
        let heading = json(&Heading {
            sapper: self.name.into(),
            version: self.version,
        });
        let mut lines = vec![heading];
        lines.extend(entries.into_iter().map(|entry| json(&entry)));
        let crc32 = checksum(lines.iter().map(String::as_str));
        lines.push(json(&End { crc32 }) + "\n");
        lines.join("\n").into_bytes()
    }

    /// Fails only for a file from a newer version.
    pub(super) fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<Contents<T>, Unreadable> {
        let text = String::from_utf8_lossy(bytes);
        let mut body = lines(&text).peekable();
        let mut damage = None;
        match body.peek().copied().and_then(parse::<Heading>) {
            Some(heading) if heading.version > self.version => return Err(Unreadable::Newer),
            Some(heading) if heading.sapper == self.name => drop(body.next()),
            _ => {
                let cause = format!("it does not start as a {} file does", self.name);
                damage = Some(FormatError::new(cause));
            }
        }

        let mut entries = Vec::new();
        let mut end = None;
        while let Some(line) = body.next() {
            let is_last = body.peek().is_none();
            if let Some(entry) = parse(line) {
                entries.push(entry);
            } else if is_last {
                end = parse::<End>(line).map(|end| (line.number, end.crc32));
            } else {
                damage.get_or_insert_with(|| line.error("it cannot be read"));
            }
        }
        let damage = damage.or_else(|| check(&text, end).err());
        Ok(Contents { entries, damage })
    }
}

pub(in crate::records) fn recognises(text: &str) -> bool {
    lines(text).next().and_then(parse::<Heading>).is_some()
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

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only text as keys")
}

fn parse<T: DeserializeOwned>(line: Line) -> Option<T> {
    // Making an error is slow enough to matter in a file with millions of lines of rubbish.
    let object = Some(line.text).filter(|text| text.starts_with('{'))?;
    serde_json::from_str(object).ok()
}
