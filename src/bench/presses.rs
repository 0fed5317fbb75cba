//! What the jump button saves a player with a d-pad, and what it costs on the largest board.

use std::iter::successors;
use std::ops::ControlFlow;
use std::time::Instant;

use crate::generate::{self, BoardSpec};
use crate::grid::Pos;
use crate::play::{Demo, GameId, Input, Layout, Mode, Session, Setup, jump, time_of_tick};
use crate::rules::{FirstClick, Game, Rules};
use crate::solver::Grade;

const GAMES: u64 = 200;
/// The player foresees where this many jumps in a row would land.
const FORESIGHT: usize = 3;

/// Prints the presses that clear a no-guess Expert board, at one press for each cell walked.
pub fn jump_presses() {
    let (mut actions, mut walking, mut jumping) = (0, 0, 0);
    for seed in 0..GAMES {
        let mut session = expert(seed);
        let mut demo = Demo::new(seed);
        let mut cursor = session.cursor();
        let mut ticks = (1..).map(time_of_tick);
        while let Some(now) = ticks.next().filter(|_| !session.is_over()) {
            let Some(input) = demo.act(&session, now) else {
                continue;
            };
            if let Input::Dig(Some(cell)) | Input::Mark(Some(cell)) | Input::Chord(cell) = input {
                actions += 1;
                walking += walk(cursor, cell);
                jumping += walk_or_jump(session.round().game(), cursor, cell);
                cursor = cell;
            }
            session.apply(now, input);
        }
    }
    let mean = |presses: u64| presses / GAMES;
    println!(
        "\nPresses for Expert, as a mean of {GAMES} games, {} of them digs, flags and chords:",
        mean(actions)
    );
    println!(
        "{} without the jump button, {} with it",
        mean(actions + walking),
        mean(actions + jumping)
    );
    time_largest_board();
}

fn expert(seed: u64) -> Session {
    let spec = BoardSpec::of(30, 16, 99);
    let start = spec.size().centre();
    let field = generate::no_guess(spec, Grade::Several, start, seed, |_| {
        ControlFlow::Continue(())
    });
    let layout = Layout::opened_at(field.expect("Expert has no-guess boards"), start);
    let setup = Setup {
        mode: Mode::NoGuess(Grade::Several),
        name: "Expert".into(),
        spec,
        first_click: FirstClick::Opening,
        rules: Rules::default(),
        seed,
    };
    Session::new(GameId(seed), setup, Some(layout))
}

fn walk(from: Pos, to: Pos) -> u64 {
    u64::from(from.x.abs_diff(to.x) + from.y.abs_diff(to.y))
}

fn walk_or_jump(game: &Game, from: Pos, to: Pos) -> u64 {
    let landings = successors(Some(from), |&pos| jump(game, pos)).take(1 + FORESIGHT);
    let routes = (0..)
        .zip(landings)
        .map(|(jumps, landing)| jumps + walk(landing, to));
    routes.min().unwrap_or(0)
}

/// The worst case is a board that is mostly open, with every number on it unfinished.
fn time_largest_board() {
    let spec = BoardSpec::of(1000, 1000, 200_000);
    let start = spec.size().centre();
    let field = generate::ordinary(spec, FirstClick::Opening, start, 0);
    let safe = spec.size().positions().filter(|&pos| !field.is_mine(pos));
    let nearly_cleared = Layout {
        opened: safe.skip(1).collect(),
        ..Layout::covered(field.clone())
    };
    for (name, layout) in [
        ("just opened", Layout::opened_at(field, start)),
        ("nearly cleared", nearly_cleared),
    ] {
        let game = layout.game(Rules::default());
        let number = jump(&game, start).expect("the board is unfinished");
        let times = (0..5).map(|_| {
            let began = Instant::now();
            std::hint::black_box(jump(&game, number));
            began.elapsed()
        });
        println!(
            "A jump on 1000x1000, {name}: {:.2?}",
            times.min().unwrap_or_default()
        );
    }
}
