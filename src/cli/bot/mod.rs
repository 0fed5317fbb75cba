//! `sapper bot`.

mod board;
mod expedition;
mod run_figures;

use std::io::Write;

use super::args::PathArgs;
use super::progress::ProgressLine;
use super::{Failure, output};
use crate::random::{Random, Stream};
use crate::storage;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    board: board::Args,
    /// A simulated player plays this mode
    #[arg(long, conflicts_with = "board")]
    mode: Option<BotMode>,
    #[command(flatten)]
    games: Games,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    expedition: expedition::Args,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum BotMode {
    Expedition,
}

#[derive(Debug, clap::Args)]
struct Games {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Play the same games every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

struct Report {
    json: serde_json::Value,
    text: String,
}

impl Games {
    /// A seed for each game. A terminal shows how many have been taken.
    fn seeds(&self) -> impl Iterator<Item = u64> {
        let mut seeds = Random::new(self.seed.unwrap_or_else(storage::entropy), Stream::Games);
        let mut progress = ProgressLine::new("Playing");
        (0..self.games).map(move |game| {
            progress.show(f64::from(game) / f64::from(self.games));
            seeds.seed()
        })
    }

    fn won(&self, wins: usize) -> String {
        let rate = 100.0 * wins as f64 / f64::from(self.games);
        format!("won {wins} of {} ({rate:.1}%)", self.games)
    }
}

pub(super) fn run(args: Args, path_args: &PathArgs) -> Result<(), Failure> {
    let report = match args.mode {
        None => board::play(&args.board, &args.games, path_args)?,
        Some(BotMode::Expedition) => expedition::play(&args.expedition, &args.games)?,
    };
    let text = if args.json {
        report.json.to_string()
    } else {
        report.text
    };
    Ok(writeln!(output::stdout(), "{text}")?)
}
