//! The file that holds every game, which grows at its end and is never rewritten.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;

use super::data_dir::{DataDir, StorageError};
use super::files::{FileError, drop_spare_clusters, file_name, open_regular, read_end, sync};
use crate::records::History;
use crate::records::stored::{self, HistoryReader, Unreadable};

/// A longer line is rubbish, and is passed over in pieces rather than held in memory.
const LONGEST_LINE: u64 = 1 << 16;
/// Records that were put back from an earlier copy name lines that are this many bytes from the end.
const LATER_LINES: u64 = 1 << 17;

pub(super) fn read(dir: &DataDir) -> Result<History, StorageError> {
    let path = dir.history();
    let failure = |cause| FileError::new("read", &path, cause);
    let mut file = match open_regular(&path, File::options().read(true)) {
        Ok(file) => BufReader::new(file),
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(History::default()),
        Err(cause) => return Err(failure(cause).into()),
    };
    let (mut reader, mut line) = (HistoryReader::default(), Vec::new());
    while next_line(&mut file, &mut line).map_err(failure)? {
        reader.read_line(&line).map_err(|_| newer(&path))?;
    }
    Ok(reader.finish())
}

/// Those of the latest lines that did not reach the file. A newer version's file lacks none,
/// since none can be added to it.
pub(super) fn missing(dir: &DataDir, lines: &[String]) -> Vec<String> {
    let Ok(file) = open_regular(&dir.history(), File::options().read(true)) else {
        return lines.to_vec();
    };
    if matches!(has_heading(&file), Ok(Err(_))) {
        return Vec::new();
    }
    let length: usize = lines.iter().map(String::len).sum();
    let end = read_end(&file, 2 * length as u64 + LATER_LINES).unwrap_or_default();
    let end = String::from_utf8_lossy(&end);
    let present = HashSet::<&str>::from_iter(end.split(['\n', '\r']));
    let absent = lines.iter().filter(|line| !present.contains(line.as_str()));
    absent.cloned().collect()
}

/// The caller holds the directory's lock, so no other copy adds to the file meanwhile.
pub(super) fn append(dir: &DataDir, lines: &[String]) -> Result<(), StorageError> {
    let path = dir.history();
    let failure = |cause| FileError::new("write", &path, cause);
    let mut options = File::options();
    let options = options.read(true).append(true).create(true);
    let mut file = open_regular(&path, options).map_err(failure)?;

    let lead = match has_heading(&file).map_err(failure)? {
        Err(_) => return Err(newer(&path)),
        Ok(false) => stored::history_heading(),
        // A line that a power cut left unfinished must not swallow the next one.
        Ok(true) if read_end(&file, 1).map_err(failure)? != b"\n" => "\n".to_owned(),
        Ok(true) => String::new(),
    };
    drop_spare_clusters(&file);
    let old_length = file.metadata().map_err(failure)?.len();
    let written = file.write_all((lead + &lines.join("\n") + "\n").as_bytes());
    if written.is_err() {
        // A full disk may take half a line. If that stays, it is skipped as damage.
        let _ = file.set_len(old_length);
    }
    Ok(written.and_then(|()| sync(&file, &path)).map_err(failure)?)
}

/// An empty file has none.
fn has_heading(file: &File) -> io::Result<Result<bool, Unreadable>> {
    let mut heading = Vec::new();
    let is_there = next_line(&mut BufReader::new(file), &mut heading)?;
    Ok(stored::check_history_heading(&heading).map(|()| is_there))
}

fn next_line(file: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(file.take(LONGEST_LINE).read_until(b'\n', line)? > 0)
}

fn newer(path: &Path) -> StorageError {
    StorageError::Newer(file_name(path))
}
