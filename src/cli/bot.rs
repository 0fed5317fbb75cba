//! `sapper bot`.

use std::io::Write;

use serde_json::json;

use super::args::PathArgs;
use super::progress::ProgressLine;
use super::{Failure, config, output};
use crate::grid::Pos;
use crate::random::{Random, Stream};
use crate::rules::FirstClick;
use crate::solver::bot_wins;
use crate::storage;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A difficulty from the config
    #[arg(long, value_name = "NAME")]
    difficulty: String,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// What the first dig is promised [default: as in the config]
    #[arg(long)]
    first_click: Option<FirstClickArg>,
    /// Play the same games every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum FirstClickArg {
    /// That cell is clear
    Safe,
    /// Its neighbours are clear too
    Opening,
}

pub(super) fn run(args: Args, path_args: &PathArgs) -> Result<(), Failure> {
    let config = config::load(path_args).config;
    let difficulty = config
        .difficulty(&args.difficulty)
        .map_err(Failure::usage)?;
    let (recipe, games) = (&difficulty.recipe, args.games);
    let first_click = match args.first_click {
        Some(FirstClickArg::Safe) => FirstClick::Safe,
        Some(FirstClickArg::Opening) => FirstClick::Opening,
        None => config.game_on(difficulty).first_click,
    };
    // A corner is the likeliest cell to be blank. When a blank is promised, one farther in opens more.
    let centre = recipe.size().centre();
    let start = recipe.shape().nearest(match first_click {
        FirstClick::Opening => Pos::new(centre.x.min(3), centre.y.min(3)),
        FirstClick::Safe | FirstClick::Unprotected => Pos::new(0, 0),
    });

    let mut seeds = Random::new(args.seed.unwrap_or_else(storage::entropy), Stream::Games);
    let mut progress = ProgressLine::new("Playing");
    let mut wins = 0;
    for game in 0..games {
        progress.show(f64::from(game) / f64::from(games));
        let field = recipe.ordinary(first_click, start, seeds.seed());
        wins += u32::from(bot_wins(&field, start));
    }
    progress.clear();

    let report = if args.json {
        json!({ "games": games, "wins": wins }).to_string()
    } else {
        let (name, rate) = (&difficulty.name, 100.0 * f64::from(wins) / f64::from(games));
        format!("{name} ({recipe}): won {wins} of {games} ({rate:.1}%)")
    };
    Ok(writeln!(output::stdout(), "{report}")?)
}
