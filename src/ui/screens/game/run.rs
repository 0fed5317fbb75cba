//! What only a run asks of the game's screen: the marshal, continues and the last report.

use super::last_chance::LastChance;
use super::state::Game;
use crate::play::{Course, Happening, Run, RunEvent};
use crate::records::{Change, Progress};
use crate::ui::screens::expedition::report::Report;
use crate::ui::screens::expedition::story::Story;
use crate::ui::{Context, Destination, Message};

impl Game {
    pub(super) fn count_in(&mut self, cx: &mut Context) {
        if self.scene.session.run().is_some_and(Run::takes_moves) && !self.marshal.is_holding() {
            self.marshal.count_in(cx);
        }
    }

    /// Whether a move now would be a press that was meant for a stage's card or the marshal.
    pub(super) fn is_too_soon(&self) -> bool {
        const FIRST_TICKS: u32 = 18;
        let campaign = self.scene.session.campaign();
        self.marshal.is_holding() || campaign.is_some_and(|run| run.phase_ticks() < FIRST_TICKS)
    }

    pub(super) fn follow_campaign(&mut self, happenings: &[Happening], cx: &mut Context) {
        let session = &self.scene.session;
        let Some(run) = session.campaign() else {
            return;
        };
        let has = |event| happenings.contains(&Happening::Arcade(event));
        if has(RunEvent::StageCleared) {
            cx.record(Change::Progress(Progress::of(session)));
        }
        let was_teaching = self.marshal.is_teaching();
        self.marshal.watch(happenings, run, cx);
        // A tip holds the start back, so "GO!" is better hidden.
        if self.marshal.is_teaching() && !was_teaching && !has(RunEvent::Go) {
            self.scene.save_banner_from_a_tip(&cx.world);
        }
    }

    /// Gives a campaign its own ending, and returns whether the game was one.
    pub(super) fn end_campaign(&mut self, cx: &mut Context) -> bool {
        match self.scene.session.campaign() {
            None => return false,
            Some(run) if run.can_continue() => {
                self.last_chance = Some(LastChance::new(!run.stage().is_untimed));
            }
            Some(_) => self.report(cx),
        }
        true
    }

    pub(super) fn offer_a_continue(&mut self, message: &Message, cx: &mut Context) {
        let last_chance = self.last_chance.as_mut();
        let Some(goes_on) = last_chance.and_then(|it| it.handle(message, cx)) else {
            return;
        };
        self.last_chance = None;
        if goes_on {
            self.take_a_continue(cx);
        } else {
            self.report(cx);
        }
    }

    fn report(&self, cx: &mut Context) {
        let session = &self.scene.session;
        let Some(run) = session.run() else { return };
        let before = self.progress_before.clone();
        let report = Report::new(session, run, before, &cx.world);
        if run.lives() > 0 && matches!(run.course(), Course::Expedition { .. }) {
            let report = Destination::Screen(Box::new(report));
            cx.open(Story::ending(run.logbook().rescued, report, &cx.world));
        } else {
            cx.open(report);
        }
    }
}
