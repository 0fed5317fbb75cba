//! Open a path from the left edge to the right. A path may step diagonally.

use super::rules::{Goal, GoalView, Progress, TallyLine};
use crate::grid::{Grid, Pos, Size};
use crate::play::Layout;
use crate::play::arcade::site::{Dig, Site};
use crate::play::arcade::{Stage, deal};
use crate::random::Random;
use crate::rules::Status;

#[derive(Debug, Default)]
pub(super) struct Crossing {
    path: Vec<Pos>,
}

impl Goal for Crossing {
    fn view(&self, _: &Stage) -> GoalView<'_> {
        GoalView {
            title: "CROSSING",
            task: "Dig to the right edge",
            path: &self.path,
            ..GoalView::default()
        }
    }

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        let start = |size: Size| Pos::new(0, size.centre().y);
        deal::board(stage, start, random, is_worth_crossing)
    }

    fn begin(&mut self, site: &mut Site) {
        let game = site.round.game();
        self.path = path(game.size(), |pos| game.is_open(pos));
    }

    fn dug(&mut self, dig: Dig, site: &mut Site) -> Progress {
        site.settle(dig);
        self.begin(site);
        let game = site.round.game();
        Progress::met_if(game.status() == Status::Won || reach(&self.path) == game.size().width())
    }

    fn tally(&self, site: &Site) -> Vec<TallyLine> {
        // Paying for the ground left alone makes it pointless to clear it first.
        let bbbv = site.round.game().bbbv();
        let shortcut = TallyLine {
            label: "SHORTCUT",
            points: u64::from(bbbv.total - bbbv.solved) * site.times_combo(site.stage.pay.bbbv),
        };
        vec![
            TallyLine::time_left(site),
            shortcut,
            TallyLine::no_mistakes(site),
        ]
    }
}

/// Whether there is a way across, and most of it is still to be dug.
pub(in crate::play::arcade) fn is_worth_crossing(layout: &Layout) -> bool {
    let size = layout.field.size();
    let way = path(size, |pos| !layout.field.is_mine(pos));
    reach(&way) == size.width() && reach(&layout.opened) * 5 <= size.width() * 2
}

/// The passable cells that are joined to the left edge, nearest to it first.
fn path(size: Size, is_passable: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let left_edge = (0..size.height()).map(|y| Pos::new(0, y));
    let mut cells: Vec<Pos> = left_edge.filter(|&pos| is_passable(pos)).collect();
    let mut seen = Grid::from_fn(size, |pos| pos.x == 0);
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        next += 1;
        for neighbour in size.neighbours(cell) {
            if !seen[neighbour] && is_passable(neighbour) {
                seen[neighbour] = true;
                cells.push(neighbour);
            }
        }
    }
    cells
}

/// How many columns a path spans.
fn reach(path: &[Pos]) -> u16 {
    path.iter().map(|pos| pos.x + 1).max().unwrap_or(0)
}
