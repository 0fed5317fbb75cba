//! Open every safe cell.

use super::rules::{Goal, GoalView, Progress, TallyLine, is_cleared};
use crate::play::Layout;
use crate::play::arcade::site::Site;
use crate::play::arcade::{Stage, deal};
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Clear;

impl Goal for Clear {
    fn view(&self, _: &Site) -> GoalView {
        GoalView {
            title: "CLEAR THE FIELD",
            task: "Open every safe cell",
            ..GoalView::default()
        }
    }

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        deal::board(stage, |size| size.centre(), random, is_worth_clearing)
    }

    fn progress(&mut self, site: &mut Site) -> Progress {
        Progress::met_if(is_cleared(site))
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
    layout.opened.len() as u32 * 5 <= field.shape().cell_count() * 3
        && field.bbbv() > field.mine_count()
}
