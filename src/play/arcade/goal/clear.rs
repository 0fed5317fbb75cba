//! Open every safe cell.

use super::rules::{Goal, GoalView, Progress, TallyLine};
use crate::play::Layout;
use crate::play::arcade::site::{Dig, Site};
use crate::play::arcade::{Stage, deal};
use crate::random::Random;
use crate::rules::Status;

#[derive(Debug)]
pub(super) struct Clear;

impl Goal for Clear {
    fn view(&self, _: &Stage) -> GoalView<'_> {
        GoalView {
            title: "CLEAR THE FIELD",
            task: "Open every safe cell",
            ..GoalView::default()
        }
    }

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        deal::board(stage, |size| size.centre(), random, is_worth_clearing)
    }

    fn dug(&mut self, dig: Dig, site: &mut Site) -> Progress {
        site.settle(dig);
        Progress::met_if(site.round.game().status() == Status::Won)
    }

    fn tally(&self, site: &Site) -> Vec<TallyLine> {
        let efficiency = site.so_far.bbbv * 100 / site.round.clicks().total().max(1);
        vec![
            TallyLine::time_left(site),
            TallyLine::share("EFFICIENCY", efficiency, site),
            TallyLine::no_mistakes(site),
        ]
    }
}

/// Whether the opening leaves most of the work to the player.
fn is_worth_clearing(layout: &Layout) -> bool {
    let field = &layout.field;
    layout.opened.len() as u32 * 5 <= field.size().cells() * 3 && field.bbbv() > field.mine_count()
}
