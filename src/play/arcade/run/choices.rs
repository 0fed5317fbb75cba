//! The way down and the gear, which the player chooses between stages.

use super::state::{Phase, Run, RunChoice};
use crate::play::RunEvent;
use crate::play::arcade::{Gear, Inventory, Stage};

/// What follows a choice.
pub(super) enum Next {
    Ask(RunChoice),
    Play(Box<Stage>),
    GoOn,
}

impl RunChoice {
    pub(crate) fn options(&self) -> usize {
        match self {
            Self::Way(stage) => 1 + usize::from(stage.harder.is_some()),
            Self::Gear(offer) => offer.len() + 1,
            Self::Swap(_) => Inventory::SLOTS + 1,
        }
    }
}

impl Run {
    pub(super) fn ask(&mut self, choice: RunChoice) {
        self.enter(Phase::Choosing);
        (self.choice, self.focus) = (Some(choice), 0);
    }

    pub(super) fn offer_gear(&mut self) {
        let (state, pool) = (&mut self.state, self.course.gear());
        let draw = |random: &mut _| {
            state
                .inventory
                .draw_offer(pool, state.stage.is_untimed, random)
        };
        let offer = state.facts.offer(draw);
        self.ask(RunChoice::Gear(offer));
    }

    pub(super) fn take_choice(&mut self) -> Option<Next> {
        let has_room = self.state.inventory.gear.len() < Inventory::SLOTS;
        Some(match self.choice.take()? {
            RunChoice::Way(mut stage) => {
                let harder = stage.harder.take().filter(|_| self.focus == 1);
                self.is_on_the_harder_way = harder.is_some();
                Next::Play(harder.unwrap_or(stage))
            }
            RunChoice::Gear(offer) => match offer.into_iter().nth(self.focus) {
                // Tools share one button, so a new one takes the old one's place.
                Some(gear) if gear.tool().and(self.state.inventory.tool()).is_some() => {
                    self.state.inventory.gear.retain(|it| it.tool().is_none());
                    self.state.inventory.is_tool_spent = false;
                    self.take_gear(gear)
                }
                Some(gear) if has_room => self.take_gear(gear),
                Some(gear) => Next::Ask(RunChoice::Swap(gear)),
                None => Next::GoOn,
            },
            RunChoice::Swap(gear) if self.focus < Inventory::SLOTS => {
                let inventory = &mut self.state.inventory;
                inventory.gear.remove(self.focus);
                inventory.is_tool_spent &= inventory.tool().is_some();
                self.take_gear(gear)
            }
            RunChoice::Swap(_) => Next::GoOn,
        })
    }

    fn take_gear(&mut self, gear: Gear) -> Next {
        self.state.inventory.gear.push(gear);
        self.state.combo.use_inventory(&self.state.inventory);
        self.state.emit(RunEvent::TookGear);
        Next::GoOn
    }
}
