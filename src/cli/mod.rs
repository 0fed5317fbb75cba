//! The command line: arguments, the commands that need no display, and text mode.

mod analyse;
mod args;
mod board_file;
mod bot;
mod config;
mod data;
mod generate;
mod progress;
mod replay;
mod scores;
mod stats;
mod text;
mod window;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command, GameArgs, WindowArgs};

/// Why a command stopped early.
#[derive(Debug)]
enum Failure {
    /// Bad arguments.
    Usage(String),
    Other(String),
    /// The command has already said what is wrong.
    Reported,
    /// Nobody is reading the output any more.
    ClosedPipe,
}

impl Failure {
    fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }
}

/// For standard input and output. An error on a file needs the file's name instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::other(error),
        }
    }
}

pub(crate) fn run() -> ExitCode {
    let (status, message) = match dispatch(Cli::parse()) {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Usage(message)) => (2, message),
        Err(Failure::Other(message)) => (1, message),
    };
    warn(message);
    ExitCode::from(status)
}

fn dispatch(cli: Cli) -> Result<(), Failure> {
    let places = &cli.places;
    let Some(command) = cli.command else {
        return window::play(cli.game, &cli.window, places);
    };
    if cli.game != GameArgs::default() {
        return Err(Failure::usage(
            "--difficulty, --mode, --seed and --board go after the command that takes them",
        ));
    }
    let is_a_replay = matches!(command, Command::Replay(_));
    if !is_a_replay && cli.window != WindowArgs::default() {
        return Err(Failure::usage(
            "--fullscreen, --windowed, --size and --rotate are for the game and `replay`",
        ));
    }
    match command {
        Command::Text(args) => text::run(args, places),
        Command::Config(args) => config::run(args, places),
        Command::Scores(args) => scores::run(args, places),
        Command::Stats(args) => stats::run(args, places),
        Command::Generate(args) => generate::run(args, places),
        Command::Analyse(args) => analyse::run(args, places),
        Command::Bot(args) => bot::run(args, places),
        Command::Replay(args) => replay::run(args, cli.window, places),
    }
}

/// Writes a line to standard error. Messages quote files, so control characters are dropped.
fn warn(message: impl Display) {
    let mut line = message.to_string();
    line.retain(|letter| !letter.is_control());
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "sapper: {line}");
}
