//! Mine probabilities, against ms_toollib.

use ms_toollib::{cal_probability_csp, cal_probability_enum, mark_board};
use sapper::generate::{BoardSpec, Mines, ordinary};
use sapper::grid::{Pos, Size};
use sapper::rules::{Clue, FirstClick, Game, Move, Rules, Status, View};
use sapper::solver::{Analysis, Budget, analyse};

use crate::clock::{median, time};
use crate::{Report, Result};

/// The peer's odds on the frontier by row and column, those on the interior, the range of mine
/// totals, and the most cells in one component.
type PeerOdds = (Vec<((usize, usize), f64)>, f64, [usize; 3], usize);

/// On a longer component, `cal_probability_enum` only estimates.
const PEER_EXACT_LIMIT: usize = 55;
const PEER_COVERED: i32 = 10;
const PEER_MINE: i32 = 11;

pub fn measure(report: &mut Report) -> Result<()> {
    let views = mid_game_positions()?;
    with_mines_marked(report, &views)?;
    from_numbers_alone(report, &views)?;
    lattice(report)
}

/// The peer's best case: it is meant to be told of the certain mines, so both are.
fn with_mines_marked(report: &mut Report, views: &[View]) -> Result<()> {
    let (mut ours, mut peers, mut worst) = (Vec::new(), Vec::new(), 0.0_f64);
    for view in views {
        let known = analyse(view, Budget::default())?;
        let view = View::new(view.size(), view.mine_count(), |pos| {
            match known.probability(pos) {
                Some(1.0) => Clue::Mine,
                _ => view.clue(pos),
            }
        });
        let board = peer_board(&view);
        let (odds, peer_time) = time(|| cal_probability_enum(&board, view.mine_count().into()))?;
        let odds = odds.map_err(peer_error)?;
        if odds.3 <= PEER_EXACT_LIMIT {
            let (analysis, our_time) = time(|| analyse(&view, Budget::default()))?;
            worst = worst.max(difference(&view, &analysis?, &odds));
            ours.push(our_time);
            peers.push(peer_time);
        }
    }
    let result = format!(
        "within {worst:.0e} on {} of {} positions",
        ours.len(),
        views.len()
    );
    report.race(
        "Odds, mid-game Expert, mines marked",
        median(ours),
        median(peers),
        2.0,
    );
    report.check("  agreement", result, worst < 1e-9);
    Ok(())
}

fn from_numbers_alone(report: &mut Report, views: &[View]) -> Result<()> {
    let (mut ours, mut peers) = (Vec::new(), Vec::new());
    for view in views {
        let mut board = peer_board(view);
        let (odds, peer_time) = time(|| {
            mark_board(&mut board, false)?;
            cal_probability_enum(&board, view.mine_count().into())
        })?;
        odds.map_err(peer_error)?;
        peers.push(peer_time);
        ours.push(time(|| analyse(view, Budget::default()))?.1);
    }
    report.race(
        "Odds, mid-game Expert, numbers only",
        median(ours),
        median(peers),
        2.0,
    );
    Ok(())
}

/// Lone numbers on every other row and column, which have far too many layouts to list.
fn lattice(report: &mut Report) -> Result<()> {
    let numbers: [&[u8]; 3] = [
        &[2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 1],
        &[3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 1],
        &[3, 4, 4, 4],
    ];
    let view = View::new(Size::new(21, 10)?, 75, |Pos { x, y }| {
        let row = numbers.get(usize::from(y / 2));
        match row.and_then(|row| row.get(usize::from(x / 2))) {
            Some(&number) if x % 2 == 0 && y % 2 == 0 => Clue::Number(number),
            _ => Clue::Covered,
        }
    });
    let board = peer_board(&view);
    let (mut ours, mut peers, mut worst) = (Vec::new(), Vec::new(), 0.0_f64);
    for _ in 0..9 {
        let (odds, peer_time) = time(|| cal_probability_csp(&board, view.mine_count().into()))?;
        let (analysis, our_time) = time(|| analyse(&view, Budget::default()))?;
        worst = worst.max(difference(&view, &analysis?, &odds.map_err(peer_error)?));
        ours.push(our_time);
        peers.push(peer_time);
    }
    report.race("Odds, lattice", median(ours), median(peers), 1.0);
    report.check("  agreement", format!("within {worst:.0e}"), worst < 1e-9);
    Ok(())
}

/// Expert positions that need a guess, with a quarter to three quarters of the safe cells open.
fn mid_game_positions() -> Result<Vec<View>> {
    let size = Size::new(30, 16)?;
    let expert = BoardSpec::new(size, Mines::Count(99))?;
    let mut views = Vec::new();
    for seed in 0..2000 {
        let field = ordinary(expert, FirstClick::Opening, size.centre(), seed);
        let mut game = Game::new(field.clone(), Rules::default());
        game.apply(Move::Dig(size.centre()));
        while game.status() == Status::Playing {
            let view = game.view();
            let analysis = analyse(&view, Budget::default())?;
            let closed = size.positions().filter(|&pos| !field.is_mine(pos));
            let mut closed: Vec<_> = closed
                .filter_map(|pos| Some((analysis.probability(pos)?, pos)))
                .collect();
            closed.sort_by(|first, second| first.0.total_cmp(&second.0));
            let certain = closed.iter().take_while(|(risk, _)| *risk == 0.0).count();
            if certain == 0 && (95..=286).contains(&closed.len()) {
                views.push(view);
            }
            // When stuck, it guesses right, so that every game reaches the middle.
            for &(_, pos) in &closed[..certain.max(1)] {
                game.apply(Move::Dig(pos));
            }
        }
    }
    Ok(views)
}

fn peer_board(view: &View) -> Vec<Vec<i32>> {
    let cell = |x, y| match view.clue(Pos::new(x, y)) {
        Clue::Number(number) => number.into(),
        Clue::Mine => PEER_MINE,
        _ => PEER_COVERED,
    };
    let row = |y| (0..view.size().width()).map(|x| cell(x, y)).collect();
    (0..view.size().height()).map(row).collect()
}

/// The widest gap between the two on any covered cell.
fn difference(view: &View, ours: &Analysis, (frontier, interior, ..): &PeerOdds) -> f64 {
    let gaps = view.size().positions().filter_map(|pos| {
        let listed = frontier
            .iter()
            .find(|(cell, _)| *cell == (pos.y.into(), pos.x.into()));
        Some((ours.probability(pos)? - listed.map_or(*interior, |it| it.1)).abs())
    });
    // `f64::max` would pass over a NaN.
    gaps.fold(0.0, |worst, gap| {
        if gap.is_nan() {
            f64::INFINITY
        } else {
            gap.max(worst)
        }
    })
}

fn peer_error(code: usize) -> String {
    format!("ms_toollib failed with code {code}")
}
