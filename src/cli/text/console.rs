//! Standard input and output, as questions and answers.

use std::env;
use std::io::{self, BufRead, IsTerminal, Read, StdinLock, StdoutLock, Write};

/// The rest of a longer line is skipped, so that endless input cannot fill the memory.
const LONGEST_LINE: u64 = 1000;

pub(super) struct Console {
    input: StdinLock<'static>,
    output: StdoutLock<'static>,
    /// A terminal takes more input after Ctrl-D, but the player asked to leave.
    has_ended: bool,
}

impl Console {
    pub(super) fn new() -> Self {
        Self {
            input: io::stdin().lock(),
            output: io::stdout().lock(),
            has_ended: false,
        }
    }

    pub(super) fn has_colour(&self) -> bool {
        self.output.is_terminal()
            && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && env::var_os("TERM").is_none_or(|name| name != "dumb")
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The next line without the space around it, or `None` from the end of input on.
    pub(super) fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if self.has_ended {
            return Ok(None);
        }
        write!(self, "{prompt}")?;
        self.flush()?;
        let mut bytes = Vec::new();
        let mut start = self.input.by_ref().take(LONGEST_LINE);
        start.read_until(b'\n', &mut bytes)?;
        if start.limit() == 0 && !bytes.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            // Its start alone must not pass for a move.
            bytes.extend(b"...");
        }
        self.has_ended = bytes.is_empty();
        // Only a terminal echoes the player's Enter.
        if self.has_ended || !self.input.is_terminal() {
            writeln!(self)?;
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        Ok((!self.has_ended).then(|| line.to_owned()))
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
