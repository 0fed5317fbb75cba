//! Open a path to each trapped villager.

use super::rules::{Goal, GoalView, Progress, TallyLine, is_cleared};
use crate::grid::{Pos, Size};
use crate::play::Layout;
use crate::play::arcade::site::Site;
use crate::play::arcade::{PrizeKind, Stage, deal};
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Rescue;

fn captives(site: &Site) -> Vec<Pos> {
    let prizes = site.ground.prizes.iter();
    prizes
        .filter(|it| it.kind == PrizeKind::Captive)
        .map(|it| it.at)
        .collect()
}

impl Goal for Rescue {
    fn view(&self, site: &Site) -> GoalView {
        let (aims, total) = (captives(site), u32::from(site.stage.captives));
        GoalView {
            title: "RESCUE",
            task: "Dig a path to each villager",
            count: Some((total.saturating_sub(aims.len() as u32), total)),
            aims,
            ..GoalView::default()
        }
    }

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        deal::board(stage, Size::centre, random, deal::has_a_small_opening)
    }

    fn progress(&mut self, site: &mut Site) -> Progress {
        Progress::met_if(captives(site).is_empty() || is_cleared(site))
    }

    fn tally(&self, site: &Site) -> Vec<TallyLine> {
        TallyLine::with_shortcut(site)
    }
}
