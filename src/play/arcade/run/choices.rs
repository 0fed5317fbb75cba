//! The way down and the gear, which the player chooses between stages.

use super::state::{Choice, Phase, Run};
use crate::play::RunEvent;
use crate::play::arcade::{Course, Gear, Kit, Perk, Stage};

/// What follows a choice.
pub(super) enum Next {
    Ask(Choice),
    Play(Box<Stage>),
    GoOn,
}

impl Choice {
    pub(crate) fn options(&self) -> usize {
        match self {
            Self::Way(stage) => 1 + usize::from(stage.harder.is_some()),
            Self::Gear(offer) => offer.len() + 1,
            Self::Swap(_) => Kit::ROOM + 1,
        }
    }
}

impl Run {
    pub(super) fn ask(&mut self, choice: Choice) {
        self.enter(Phase::Choosing);
        (self.choice, self.focus) = (Some(choice), 0);
    }

    pub(super) fn offer_gear(&mut self) {
        let milestones = match self.course {
            Course::Expedition { milestones, .. } => milestones,
            Course::Endless | Course::Rehearsal { .. } => 0,
        };
        let site = &mut self.site;
        let draw = |random: &mut _| {
            site.kit
                .draw_offer(milestones, site.stage.is_untimed, random)
        };
        let offer = site.script.offer(draw);
        self.ask(Choice::Gear(offer));
    }

    pub(super) fn take_choice(&mut self) -> Option<Next> {
        let has_room = self.site.kit.gear.len() < Kit::ROOM;
        Some(match self.choice.take()? {
            Choice::Way(mut stage) => {
                let harder = stage.harder.take().filter(|_| self.focus == 1);
                self.is_on_the_harder_way = harder.is_some();
                Next::Play(harder.unwrap_or(stage))
            }
            Choice::Gear(offer) => match offer.into_iter().nth(self.focus) {
                Some(gear) if has_room => self.take_gear(gear),
                Some(gear) => Next::Ask(Choice::Swap(gear)),
                None => Next::GoOn,
            },
            Choice::Swap(gear) if self.focus < Kit::ROOM => {
                let kit = &mut self.site.kit;
                kit.gear.remove(self.focus);
                kit.is_charge_spent &= kit.has(Perk::Charge);
                self.take_gear(gear)
            }
            Choice::Swap(_) => Next::GoOn,
        })
    }

    fn take_gear(&mut self, gear: Gear) -> Next {
        self.site.kit.gear.push(gear);
        self.site.combo.use_kit(&self.site.kit);
        self.site.emit(RunEvent::TookGear);
        Next::GoOn
    }
}
