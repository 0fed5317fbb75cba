//! What the jump button saves a player with a d-pad, and what it costs on the largest board.

use std::ops::ControlFlow;
use std::time::Instant;

use crate::generate::{self, BoardSpec};
use crate::grid::Pos;
use crate::play::{Chord, Input, Layout, Round, jump};
use crate::rules::{FirstClick, Game, Rules, Status, Tile};
use crate::solver::{self, Budget, Grade};

const GAMES: u32 = 100;

/// Prints the presses that clear a no-guess Expert board, at one press for each cell walked.
pub fn jump_presses() {
    println!("\nPresses to clear Expert, as a mean of {GAMES} games:");
    for style in [Style::Thrifty, Style::Flagger] {
        let [without, with] = [0, 2].map(|foresight| {
            let presses = (0..GAMES).map(|seed| Player::new(seed, style, foresight).clear());
            presses.sum::<u32>() / GAMES
        });
        println!("{style:?}: {without} without the jump button, {with} with it");
    }
    time_largest_board();
}

#[derive(Clone, Copy, Debug)]
enum Style {
    /// Makes the dig or chord that costs the fewest presses a cell, and flags only for a chord.
    Thrifty,
    /// Flags every mine and opens by chords, going to whichever is the fewest presses away.
    Flagger,
}

/// Plays the easiest logic on offer.
#[derive(Clone)]
struct Player {
    style: Style,
    round: Round,
    cursor: Pos,
    presses: u32,
    /// The most jumps in a row whose landing it can foresee.
    foresight: usize,
}

impl Player {
    fn new(seed: u32, style: Style, foresight: usize) -> Self {
        let spec = BoardSpec::of(30, 16, 99);
        let start = spec.size().centre();
        let go_on = |_| ControlFlow::Continue(());
        let field = generate::no_guess(spec, Grade::Several, start, seed.into(), go_on);
        let layout = Layout::opened_at(field.expect("Expert has no-guess boards"), start);
        Self {
            round: Round::on(&layout, Rules::default()),
            style,
            cursor: start,
            presses: 0,
            foresight,
        }
    }

    fn clear(mut self) -> u32 {
        while self.round.game().status() == Status::Playing {
            self = self.after_best_move();
        }
        self.presses
    }

    fn after_best_move(&self) -> Self {
        let game = self.round.game();
        let analysis = solver::analyse(&game.view(), Budget::default()).expect("a fair board");
        let known = analysis.deductions();
        let easiest = known.iter().find(|it| !it.is_mine()).map(|it| it.grade());
        let known = &known[..known.partition_point(|it| Some(it.grade()) <= easiest)];

        let (mines, safe): (Vec<_>, Vec<_>) = known.iter().partition(|it| it.is_mine());
        let cells = game.size().positions();
        let chords = cells.filter_map(|pos| Chord::at(game, known, pos));
        let chords = chords.filter(|chord| chord.safe > 0);
        let digs = safe
            .iter()
            .map(|it| self.after([(it.pos(), Input::Dig(Some(it.pos())))]));
        let best = match self.style {
            Style::Thrifty => {
                let chords = chords.map(|chord| (chord.safe as u32, self.after(chord.presses())));
                let moves = chords.chain(digs.map(|next| (1, next)));
                let cost =
                    |(cells, next): &(u32, Self)| (next.presses - self.presses) * 1000 / cells;
                moves.min_by_key(cost).map(|(_, next)| next)
            }
            Style::Flagger => {
                let ready = chords.filter(|chord| chord.presses().count() == 1);
                let mines = mines.iter().map(|it| it.pos());
                let unflagged = mines.filter(|&pos| game.tile(pos) == Tile::Covered);
                let flags = unflagged.map(|pos| self.after([(pos, Input::Mark(Some(pos)))]));
                let moves = ready.map(|chord| self.after(chord.presses())).chain(flags);
                let presses = |next: &Self| next.presses;
                moves
                    .min_by_key(presses)
                    .or_else(|| digs.min_by_key(presses))
            }
        };
        best.expect("a no-guess board always has a move")
    }

    fn after(&self, presses: impl IntoIterator<Item = (Pos, Input)>) -> Self {
        let mut next = self.clone();
        for (cell, input) in presses {
            next.presses += route(next.round.game(), next.cursor, cell, self.foresight) + 1;
            next.cursor = cell;
            next.round.apply(0, input);
        }
        next
    }
}

/// The fewest presses from one cell to another: some jumps, and then a walk.
fn route(game: &Game, from: Pos, to: Pos, foresight: usize) -> u32 {
    let walk = |from: Pos| u32::from(from.x.abs_diff(to.x) + from.y.abs_diff(to.y));
    let (mut fewest, mut landing) = (walk(from), from);
    for jumps in (1..fewest).take(foresight) {
        landing = jump(game, landing).unwrap_or(landing);
        fewest = fewest.min(jumps + walk(landing));
    }
    fewest
}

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
