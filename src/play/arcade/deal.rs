//! Boards for stages. The work is bounded in steps, and there is always a board.

use std::ops::ControlFlow;

use super::stage::{Stage, StageKind};
use super::{crossing, puzzle};
use crate::generate;
use crate::grid::{Pos, Size};
use crate::play::Layout;
use crate::random::{Random, Stream};
use crate::rules::Minefield;
use crate::solver::{self, Grade};

#[derive(Clone, Debug)]
pub(super) struct Dealer {
    seeds: Random,
    dealt: usize,
}

/// The search for an ideal board settles for less after this many, or gives up after the most.
const ENOUGH_CANDIDATES: u32 = 5;
const MOST_CANDIDATES: u32 = 16;
/// How often the generator may report progress on one of them.
const PATIENCE: u32 = 200;

impl Dealer {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seeds: Random::new(seed, Stream::Arcade),
            dealt: 0,
        }
    }

    /// The run's next board: the one in `layouts` if it is there, or a new one added to them.
    pub(super) fn deal<'a>(&mut self, stage: Stage, layouts: &'a mut Vec<Layout>) -> &'a Layout {
        // Drawn either way, so that a resumed run goes on as it would have.
        let seed = self.seeds.seed();
        if layouts.len() <= self.dealt {
            layouts.push(layout(stage, seed));
        }
        self.dealt += 1;
        &layouts[self.dealt - 1]
    }
}

pub(super) fn layout(stage: Stage, seed: u64) -> Layout {
    let mut random = Random::new(seed, Stream::Arcade);
    let size = stage.spec().size();
    let dealt = match stage.kind() {
        StageKind::Clear => best_board(stage, size.centre(), &mut random, is_worth_clearing),
        StageKind::Crossing => {
            let start = Pos::new(0, size.centre().y);
            best_board(stage, start, &mut random, is_worth_crossing)
        }
        StageKind::Bonus => return puzzle::deal(stage, &mut random),
    };
    dealt.unwrap_or_else(reserve)
}

/// A no-guess board that `suits`, and that needs the stage's hardest logic or comes closest.
fn best_board(
    stage: Stage,
    start: Pos,
    random: &mut Random,
    suits: fn(&Layout) -> bool,
) -> Option<Layout> {
    let hardest = stage.hardest();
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
        let Ok(field) = generate::no_guess(stage.spec(), hardest, start, random.seed(), go_on)
        else {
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

/// Whether the opening leaves most of the work to the player.
fn is_worth_clearing(layout: &Layout) -> bool {
    let field = &layout.field;
    layout.opened.len() as u32 * 5 <= field.size().cells() * 3 && field.bbbv() > field.mine_count()
}

/// Whether there is a way across, and most of it is still to be dug.
pub(super) fn is_worth_crossing(layout: &Layout) -> bool {
    let size = layout.field.size();
    let way = crossing::path(size, |pos| !layout.field.is_mine(pos));
    crossing::reach(&way) == size.width() && crossing::reach(&layout.opened) * 5 <= size.width() * 2
}

/// For when no candidate will do. The easiest logic clears it, and crosses it.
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
