//! Boards for stages. The work is bounded in steps, and there is always a board.

use std::ops::ControlFlow;

use super::Stage;
use crate::generate::{self, BoardSpec, Mines};
use crate::grid::{Pos, Size};
use crate::play::Layout;
use crate::random::Random;
use crate::rules::Minefield;
use crate::solver::{self, Grade};

/// The search for an ideal board settles for less after this many, or gives up after the most.
const ENOUGH_CANDIDATES: u32 = 5;
const MOST_CANDIDATES: u32 = 16;
/// The generator may report progress this often on one of them.
const PATIENCE: u32 = 200;

/// A no-guess board that `suits`, and that needs the stage's hardest logic or comes closest.
pub(super) fn board(
    stage: &Stage,
    start: fn(Size) -> Pos,
    random: &mut Random,
    suits: fn(&Layout) -> bool,
) -> Layout {
    let dealt = spec(stage)
        .and_then(|spec| best_board(spec, stage.logic, start(spec.size()), random, suits));
    dealt.unwrap_or_else(reserve)
}

/// A recording can ask for a board that makes no sense, or that would take too long to deal.
fn spec(stage: &Stage) -> Option<BoardSpec> {
    let size = Size::new(stage.width.into(), stage.height.into()).ok()?;
    let mines = size.cells() * u32::from(stage.mines_per_mille) / 1000;
    let spec = BoardSpec::new(size, Mines::Count(mines)).ok();
    spec.filter(|_| size.cells() <= Stage::MOST_CELLS)
}

fn best_board(
    spec: BoardSpec,
    hardest: Grade,
    start: Pos,
    random: &mut Random,
    suits: fn(&Layout) -> bool,
) -> Option<Layout> {
    let mut best: Option<(Grade, Layout)> = None;
    for tried in 0..MOST_CANDIDATES {
        if tried >= ENOUGH_CANDIDATES && best.is_some() {
            break;
        }
        let mut patience = 0..PATIENCE;
        let go_on = |_| {
            patience
                .next()
                .map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        };
        let Ok(field) = generate::no_guess(spec, hardest, start, random.seed(), go_on) else {
            continue;
        };
        let layout = Layout::opened_at(field, start);
        if !suits(&layout) {
            continue;
        }
        let Some(grade) = solver::clears(&layout.field, start, hardest) else {
            continue;
        };
        if grade >= hardest.min(Grade::Several) {
            return Some(layout);
        }
        if best.as_ref().is_none_or(|(best, _)| grade > *best) {
            best = Some((grade, layout));
        }
    }
    best.map(|(_, layout)| layout)
}

/// This board serves when no candidate will do. The easiest logic clears it, and crosses it.
pub(super) fn reserve() -> Layout {
    const ROWS: [&[u8; 14]; 6] = [
        b"....*........*",
        b"..............",
        b"..*...*...**..",
        b"...*..*.......",
        b"..*.*........*",
        b"......**......",
    ];
    let size = Size::of(14, 6);
    let is_mine = |pos: &Pos| ROWS[usize::from(pos.y)][usize::from(pos.x)] == b'*';
    let mut field = Minefield::empty(size);
    size.positions()
        .filter(is_mine)
        .for_each(|mine| field.add(mine));
    Layout::opened_at(field, Pos::new(0, 3))
}
