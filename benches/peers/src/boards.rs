//! No-guess boards, against Simon Tatham's Mines.

use std::ops::ControlFlow;
use std::process::Command;
use std::time::Duration;

use sapper::generate::{BoardSpec, Mines, no_guess, ordinary};
use sapper::grid::{Pos, Size};
use sapper::rules::{FirstClick, Minefield};
use sapper::solver::Grade;

use crate::clock::{time, time_command};
use crate::{Report, Result};

const BOARDS: u32 = 1000;

pub fn measure(report: &mut Report) -> Result<()> {
    // The peer is given fewer of the boards that it is slow at.
    let races = [
        (30, 16, 99, 500),
        (30, 20, 130, 500),
        (30, 16, 170, 100),
        (100, 100, 2000, 40),
    ];
    for (width, height, mines, peer_boards) in races {
        let spec = BoardSpec::new(Size::new(width, height)?, Mines::Count(mines))?;
        let start = spec.size().centre();
        let deal = |seed| {
            no_guess(spec, Grade::Count, start, seed, |_| {
                ControlFlow::Continue(())
            })
        };
        let (fields, ours) = time(|| {
            (0..BOARDS.into())
                .map(deal)
                .collect::<std::result::Result<Vec<_>, _>>()
        })?;
        let peer = peer_time(&format!("{width}x{height}n{mines}"), peer_boards)?;
        report.race(&format!("No-guess {spec}"), ours / BOARDS, peer, 4.0);

        let fields = fields?;
        let random =
            (0..BOARDS.into()).map(|seed| ordinary(spec, FirstClick::Opening, start, seed));
        let random_bbbv = mean_bbbv(&random.collect::<Vec<_>>());
        let (edge, bbbv) = (edge_percent(&fields), mean_bbbv(&fields));
        let density = 100.0 * f64::from(mines) / f64::from(width * height);
        let result =
            format!("edge {edge:.1}% of {density:.1}%; 3BV {bbbv:.0}, ordinary {random_bbbv:.0}");
        // The share that 205 is of an ordinary 30x16/170 board's 3BV, rounded up.
        let is_fair = (edge - density).abs() <= 2.5 && bbbv >= 0.84 * random_bbbv;
        report.check("  fairness", result, is_fair);
    }
    Ok(())
}

/// The time for one board, without that of starting the program.
fn peer_time(board: &str, count: u32) -> Result<Duration> {
    let run = |count: u32| {
        // Debian keeps games off some users' paths.
        let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
        let mut command = Command::new("sgt-mines");
        command
            .env("PATH", path)
            .args(["--generate", &count.to_string(), board]);
        time_command(&mut command).map(|(_, time)| time)
    };
    Ok(run(count + 1)?.saturating_sub(run(1)?) / count)
}

fn edge_percent(fields: &[Minefield]) -> f64 {
    let size = fields[0].size();
    let is_edge = |&pos: &Pos| size.neighbours(pos).count() < 8;
    let mines = fields
        .iter()
        .flat_map(Minefield::mines)
        .filter(is_edge)
        .count();
    let cells = fields.len() * size.positions().filter(is_edge).count();
    100.0 * mines as f64 / cells as f64
}

fn mean_bbbv(fields: &[Minefield]) -> f64 {
    fields
        .iter()
        .map(|field| f64::from(field.bbbv()))
        .sum::<f64>()
        / fields.len() as f64
}
