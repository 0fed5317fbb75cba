//! `sapper replay`.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::args::{Places, WindowArgs};
use super::{Failure, data, warn, window};
use crate::play::{Millis, Session};
use crate::records::{Export, Opened};
use crate::rules::Status;
use crate::storage::{self, files};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A .sapper or RAWVF replay
    file: PathBuf,
    /// Print the result, time and clicks instead of opening a window
    #[arg(long)]
    json: bool,
    /// Write the game as .rawvf or .sapper, or its board as .mbf, .abf or .mine
    #[arg(long, value_name = "OUT")]
    export: Option<PathBuf>,
    #[command(flatten)]
    window: WindowArgs,
}

/// For an arcade run, 3BV and clicks are those of its last board.
#[derive(Serialize)]
struct Report {
    result: &'static str,
    time_ms: Millis,
    bbbv: u32,
    bbbv_solved: u32,
    openings: u32,
    islands: u32,
    left: u32,
    right: u32,
    chords: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<u32>,
}

pub(super) fn run(args: Args, window: WindowArgs, places: &Places) -> Result<(), Failure> {
    let target = args.export.as_deref().map(Target::of).transpose()?;
    let opened = storage::open_file(&args.file).map_err(Failure::Other)?;
    if let Some(target) = target {
        target.write(&opened, &args.file)?;
        if !args.json {
            return Ok(());
        }
    }
    let Opened::Replay(recording) = opened else {
        return Err(Failure::Other(format!(
            "{} is a board with no moves to replay; play it with sapper --board",
            args.file.display()
        )));
    };
    if args.json {
        Ok(data::print_json(&Report::of(&Session::restored(
            &recording,
        )))?)
    } else {
        window::watch(recording, &args.window.over(window), places)
    }
}

struct Target<'a> {
    path: &'a Path,
    format: Export,
}

impl<'a> Target<'a> {
    fn of(path: &'a Path) -> Result<Self, Failure> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let format = Export::for_extension(&extension).ok_or_else(|| {
            Failure::Usage(format!(
                "cannot export to {}: end its name with .rawvf, .sapper, .mbf, .abf or .mine",
                path.display()
            ))
        })?;
        Ok(Self { path, format })
    }

    fn write(&self, opened: &Opened, source: &Path) -> Result<(), Failure> {
        let refuse = |cause: &dyn std::fmt::Display| {
            Failure::Other(format!("cannot export to {}: {cause}", self.path.display()))
        };
        if (self.path.canonicalize().ok()).is_some_and(|to| source.canonicalize().ok() == Some(to))
        {
            return Err(refuse(&"that is the file being read"));
        }
        let bytes = self.format.write(opened).map_err(|error| refuse(&error))?;
        files::write_atomic(self.path, &bytes).map_err(Failure::other)?;
        let has_start = opened.layout().is_ok_and(|it| !it.opened.is_empty());
        if has_start && self.format == Export::Mbf {
            warn("this format holds only the mines; .mine also keeps the cells that start open");
        }
        Ok(())
    }
}

impl Report {
    fn of(session: &Session) -> Self {
        let standing = session.standing();
        let summary = session.round().summary(session.now());
        Self {
            result: match standing.status {
                Status::Won => "won",
                Status::Lost => "lost",
                Status::Playing => "unfinished",
            },
            time_ms: standing.time,
            bbbv: summary.bbbv.total,
            bbbv_solved: summary.bbbv.solved,
            openings: summary.bbbv.openings,
            islands: summary.bbbv.islands,
            left: summary.clicks.left,
            right: summary.clicks.right,
            chords: summary.clicks.chords,
            points: standing.run.map(|run| run.points),
            stage: standing.run.map(|run| run.stage),
        }
    }
}
