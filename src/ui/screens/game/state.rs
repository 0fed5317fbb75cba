//! A game with its clock, from its start to its filing.

use super::aftermath::Aftermath;
use super::deal::PendingDeal;
use super::hints::Hints;
use super::keeper::Clock;
use super::last_chance::LastChance;
use super::marshal::Marshal;
use crate::grid::Pos;
use crate::play::{Happening, Input, Millis, Plan, Session, Setup, Unranked};
use crate::records::{Progress, Save};
use crate::rules::Outcome;
use crate::ui::scene::{Controls, Scene};
use crate::ui::{Context, Job, Ticket, World};

use super::{keeper, start};

pub(in crate::ui::screens) struct Game {
    plan: Plan,
    pub(super) scene: Scene,
    pub(super) controls: Controls,
    /// The app's time and the session's when the clock last started, while it runs.
    running_since: Option<(Millis, Millis)>,
    pub(super) hints: Hints,
    pub(super) deal: Option<PendingDeal>,
    /// The solver is ruling on a move in Fair mode.
    pub(super) ruling_request: Option<Ticket>,
    pub(super) aftermath: Option<Aftermath>,
    pub(super) marshal: Marshal,
    pub(super) last_chance: Option<LastChance>,
    pub(super) progress_before: Progress,
    pub(super) is_filed: bool,
    /// The next dig sets off the charge instead.
    pub(super) is_aiming: bool,
}

impl Game {
    pub(in crate::ui::screens) fn start(plan: Plan, cx: &mut Context) -> Self {
        let session = start::session(&plan, cx);
        Self::new(plan, session, &cx.world)
    }

    pub(in crate::ui::screens) fn resume(save: &Save, cx: &mut Context) -> Self {
        let mut session = Session::restored(&save.recording);
        session.rule_now();
        if !save.clean && !session.is_over() && session.unranked().is_none() {
            session.apply(session.now(), Input::Unrank(Unranked::Recovered));
            cx.notify("This game was recovered after a sudden stop, so it will not rank.");
        }
        Self::new(Plan::like(session.recording()), session, &cx.world)
    }

    fn new(plan: Plan, session: Session, world: &World) -> Self {
        Self {
            plan,
            running_since: None,
            scene: Scene::new(session).zoomed_as_before(world),
            controls: Controls::new(world.config().game.open_on),
            hints: Hints::default(),
            deal: None,
            ruling_request: None,
            aftermath: None,
            marshal: Marshal::default(),
            last_chance: None,
            progress_before: world.records.progress().clone(),
            is_filed: false,
            is_aiming: false,
        }
    }

    /// The session's time, which leaves out pauses.
    fn now(&self, world: &World) -> Millis {
        match self.running_since.filter(|_| !self.marshal.is_holding()) {
            Some((app_time, session_time)) => session_time + (world.now - app_time),
            None => self.scene.session.now(),
        }
    }

    pub(super) fn play_again(&mut self, cx: &mut Context) {
        let is_a_new_day = cx.world.records.daily(cx.world.today).is_none();
        match self.plan {
            // Today's one attempt must not start by surprise.
            Plan::Fresh(Setup::Daily(_)) if is_a_new_day => self.leave(cx),
            _ => self.restart(&self.plan.clone(), cx),
        }
    }

    pub(super) fn restart(&mut self, plan: &Plan, cx: &mut Context) {
        self.scene.keep_zoom(&mut cx.world);
        let is_under_way = self.scene.session.is_under_way();
        // A dig that has been made counts, even if the player does not wait for its ruling.
        self.scene.session.rule_now();
        if is_under_way {
            keeper::finish(&self.scene.session, cx);
        }
        let session = start::session(plan, cx);
        *self = Self::new(self.plan.clone(), session, &cx.world);
        self.show(cx);
    }

    pub(super) fn show(&mut self, cx: &mut Context) {
        self.start_clock(&cx.world);
        self.count_in(cx);
        self.request_ruling(cx);
        keeper::save(&self.scene.session, Clock::Running, cx);
    }

    pub(super) fn start_clock(&mut self, world: &World) {
        self.running_since = Some((world.now, self.scene.session.now()));
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.advance(cx);
        self.scene.keep_zoom(&mut cx.world);
        (self.deal, self.ruling_request) = (None, None);
        if self.running_since.take().is_some() {
            keeper::save(&self.scene.session, Clock::Stopped, cx);
        }
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        self.stop(cx);
        cx.back();
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        let happenings = self.scene.advance(self.now(&cx.world), cx);
        self.follow(&happenings, cx);
    }

    pub(super) fn apply(&mut self, input: Input, cx: &mut Context) {
        if let Some(start) = self.scene.session.round().needs_mines_for(input) {
            self.deal = PendingDeal::start(self.scene.session.recording(), start, cx);
        }
        let was_waiting = self.scene.session.is_waiting();
        let happenings = self.scene.apply(self.now(&cx.world), input, cx);
        if !was_waiting {
            self.request_ruling(cx);
        }
        if !matches!(input, Input::Point(_) | Input::Cursor(_) | Input::Use(_)) {
            keeper::save(&self.scene.session, Clock::Running, cx);
        }
        self.follow(&happenings, cx);
    }

    fn request_ruling(&mut self, cx: &mut Context) {
        let ruling_request = self.scene.session.ruling_request();
        self.ruling_request =
            ruling_request.map(|request| cx.start(Job::Ruling(Box::new(request))));
    }

    /// The clock has stood still since the move, so the solver's time costs the player nothing.
    pub(super) fn take_ruling(&mut self, moved: Vec<Pos>, cx: &mut Context) {
        let happenings = self.scene.session.take_ruling(moved);
        self.scene.react(&happenings, cx);
        self.show(cx);
        self.follow(&happenings, cx);
    }

    /// Goes on after a loss that has been filed.
    pub(super) fn take_a_continue(&mut self, cx: &mut Context) {
        let happenings = self.scene.session.take_a_continue();
        (self.aftermath, self.is_filed) = (None, false);
        self.scene.settle();
        if let [Happening::Undone(_)] = happenings[..] {
            self.scene.react(&happenings, cx);
            self.follow(&happenings, cx);
        }
        cx.scene_changes += 1;
        self.show(cx);
    }

    fn follow(&mut self, happenings: &[Happening], cx: &mut Context) {
        self.follow_campaign(happenings, cx);
        for happening in happenings {
            let changes_the_odds = match happening {
                Happening::Played(played) => match played.outcome {
                    Outcome::Opened { .. } => true,
                    Outcome::Marked(_) => false,
                    _ => continue,
                },
                Happening::Undone(_) => true,
                _ => continue,
            };
            self.hints
                .board_changed(changes_the_odds, &mut self.scene, cx);
        }
        self.end_if_over(cx);
    }

    /// Another window may have started today's board without this one knowing.
    pub(super) fn yield_the_daily(&mut self, cx: &mut Context) {
        let session = &self.scene.session;
        if let &Setup::Daily(date) = session.setup()
            && session.unranked().is_none()
            && !session.is_over()
            && !cx
                .world
                .records
                .is_first_attempt(date, session.recording().id)
        {
            self.apply(Input::Unrank(Unranked::KnownBoard), cx);
            cx.notify("Today's board was started in another window, so this game will not rank.");
        }
    }

    fn end_if_over(&mut self, cx: &mut Context) {
        let session = &self.scene.session;
        if !session.is_over() || std::mem::replace(&mut self.is_filed, true) {
            return;
        }
        self.scene.pressed = None;
        let game = keeper::finish(session, cx);
        if !self.end_campaign(cx) {
            self.aftermath = Some(Aftermath::new(game, &self.scene.session, cx));
        }
    }
}
