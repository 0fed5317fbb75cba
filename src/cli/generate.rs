//! `sapper generate`.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use super::args::Places;
use super::progress::Progress;
use super::{Failure, config};
use crate::generate::{BoardSpec, Mines, no_guess, ordinary};
use crate::grid::{Pos, Size};
use crate::play::Layout;
use crate::records::position;
use crate::rules::FirstClick;
use crate::solver::Grade;
use crate::storage;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A difficulty from the config
    #[arg(
        long,
        value_name = "NAME",
        conflicts_with = "CustomBoard",
        required_unless_present = "CustomBoard"
    )]
    difficulty: Option<String>,
    #[command(flatten)]
    custom: Option<CustomBoard>,
    /// Deal only boards that logic alone can clear
    #[arg(long)]
    no_guess: bool,
    /// The first dig, counted from 1 [default: the centre]
    #[arg(long, value_name = "COL,ROW", value_parser = cell)]
    start: Option<Pos>,
    /// The first board's seed. Each later board takes the next number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
}

#[derive(Debug, clap::Args)]
#[group(requires_all = ["width", "height", "mines"])]
struct CustomBoard {
    /// The number of columns
    #[arg(long, value_name = "W", required = false)]
    width: u32,
    /// The number of rows
    #[arg(long, value_name = "H", required = false)]
    height: u32,
    /// The number of mines
    #[arg(long, value_name = "M", required = false)]
    mines: u32,
}

pub(super) fn run(args: Args, places: &Places) -> Result<(), Failure> {
    let config = config::load(places).config;
    let (spec, hardest) = match args.custom {
        Some(custom) => (custom.spec()?, Grade::Count),
        None => {
            let name = args.difficulty.unwrap_or_default();
            let difficulty = config.difficulty(&name).map_err(Failure::usage)?;
            (difficulty.spec, difficulty.logic)
        }
    };
    let size = spec.size();
    let start = args.start.unwrap_or(size.centre());
    if !size.contains(start) {
        return Err(Failure::usage(format!(
            "--start {start} is off a {size} board"
        )));
    }
    // The start is printed open, so it cannot be left unprotected.
    let first_click = match config.game.first_click {
        FirstClick::Unprotected => FirstClick::Safe,
        promise => promise,
    };

    let first_seed = args.seed.unwrap_or_else(storage::entropy);
    let mut out = io::stdout().lock();
    let shares_the_screen = out.is_terminal();
    let mut progress = Progress::new("Dealing");
    for board in 0..args.count {
        let seed = first_seed.wrapping_add(board.into());
        let mut report = |done: f32| {
            progress.show((f64::from(board) + f64::from(done)) / f64::from(args.count));
            ControlFlow::Continue(())
        };
        let field = if args.no_guess {
            no_guess(spec, hardest, start, seed, report).map_err(|error| {
                Failure::other(format!("{error}: use fewer mines, or leave out --no-guess"))
            })?
        } else {
            let _ = report(0.0);
            ordinary(spec, first_click, start, seed)
        };
        if shares_the_screen {
            progress.clear();
        }
        let gap = if board == 0 { "" } else { "\n" };
        write!(
            out,
            "{gap}{}",
            position::write(&Layout::opened_at(field, start))
        )?;
    }
    Ok(out.flush()?)
}

impl CustomBoard {
    fn spec(&self) -> Result<BoardSpec, Failure> {
        let size = Size::new(self.width, self.height).map_err(Failure::usage)?;
        BoardSpec::new(size, Mines::Count(self.mines)).map_err(Failure::usage)
    }
}

fn cell(text: &str) -> Result<Pos, &'static str> {
    let index = |text: &str| text.trim().parse::<u16>().ok()?.checked_sub(1);
    let pos = text
        .split_once(',')
        .and_then(|(x, y)| Some(Pos::new(index(x)?, index(y)?)));
    pos.ok_or("write a column and a row, counted from 1, such as 3,5")
}
