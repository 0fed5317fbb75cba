//! How a command says that something went wrong.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// Why a command stopped early.
#[derive(Debug)]
pub(super) enum Failure {
    /// The arguments are wrong.
    Usage(String),
    Other(String),
    /// The command has already said what is wrong.
    Reported,
    /// Nobody is reading the output any more.
    ClosedPipe,
}

impl Failure {
    pub(super) fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub(super) fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    pub(super) fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Other(format!("{}: {cause}", path.display()))
    }
}

/// This is for standard input and output. An error on a file needs the file's name instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::other(error),
        }
    }
}
