//! A live game, from the first dig to the result.

mod aftermath;
mod choosing;
mod coach;
mod command;
mod deal;
mod keeper;
mod last_chance;
mod marshal;
mod placement;
mod report;
mod start;

pub(super) use keeper::finish;
pub(super) use start::kind_of;

use super::dialogs::dialog::Dialog;
use super::dialogs::entry::Typed;
use super::dialogs::pause::{Pause, Wish};
use super::expedition::report::{Afterwards, Report};
use super::expedition::story::Story;
use super::records::scores::PlayAgain;
use crate::input::{Action, Scope};
use crate::play::{
    Course, GameId, Happening, Input, Millis, Plan, Played, Run, RunEvent, Session, Setup, Unranked,
};
use crate::records::{Change, Progress, Save};
use crate::rules::Outcome;
use crate::sound::Cue;
use crate::ui::scene::{Controls, Scene};
use crate::ui::widgets::Prompt;
use crate::ui::{
    Answer, Context, Destination, Message, Music, Painter, Route, Screen, Ticket, World,
};
use aftermath::Aftermath;
use coach::Coach;
use command::Command;
use deal::PendingDeal;
use keeper::Clock;
use last_chance::LastChance;
use marshal::Marshal;

pub(super) struct Game {
    plan: Plan,
    scene: Scene,
    controls: Controls,
    /// The app's time and the session's when the clock last started, while it runs.
    running_since: Option<(Millis, Millis)>,
    coach: Coach,
    deal: Option<PendingDeal>,
    aftermath: Option<Aftermath>,
    marshal: Marshal,
    last_chance: Option<LastChance>,
    /// A campaign's score belongs to this game, however often the player continues.
    first_credit: GameId,
    progress_before: Progress,
    is_filed: bool,
}

impl Game {
    pub(super) fn start(plan: Plan, cx: &mut Context) -> Self {
        let session = start::session(&plan, cx);
        Self::new(plan, session, &cx.world)
    }

    pub(super) fn resume(save: &Save, cx: &mut Context) -> Self {
        let mut session = Session::restored(&save.recording);
        if !save.clean && session.unranked().is_none() {
            session.apply(session.now(), Input::Unrank(Unranked::Recovered));
            cx.notify("This game was recovered after a sudden stop, so it will not rank.");
        }
        Self::new(Plan::like(session.recording()), session, &cx.world)
    }

    fn new(plan: Plan, session: Session, world: &World) -> Self {
        Self {
            plan,
            running_since: None,
            first_credit: session.recording().id,
            scene: Scene::new(session),
            controls: Controls::new(world.config().game.open_on),
            coach: Coach::default(),
            deal: None,
            aftermath: None,
            marshal: Marshal::default(),
            last_chance: None,
            progress_before: world.records.progress().clone(),
            is_filed: false,
        }
    }

    /// The session's time, which leaves out pauses.
    fn now(&self, world: &World) -> Millis {
        match self.running_since.filter(|_| !self.marshal.is_holding()) {
            Some((app_time, session_time)) => session_time + (world.now - app_time),
            None => self.scene.session.now(),
        }
    }

    fn play_again(&mut self, cx: &mut Context) {
        let is_a_new_day = cx.world.records.daily(cx.world.today).is_none();
        match self.plan {
            // Today's one attempt must not start by surprise.
            Plan::Fresh(Setup::Daily(_)) if is_a_new_day => self.obey(Command::Leave, cx),
            _ => self.restart(&self.plan.clone(), cx),
        }
    }

    fn restart(&mut self, plan: &Plan, cx: &mut Context) {
        if self.scene.session.is_under_way() {
            keeper::finish(&self.scene.session, cx);
        }
        let session = start::session(plan, cx);
        *self = Self::new(self.plan.clone(), session, &cx.world);
        self.show(cx);
    }

    fn show(&mut self, cx: &mut Context) {
        self.start_clock(&cx.world);
        if self.scene.session.run().is_some_and(Run::takes_moves) && !self.marshal.is_holding() {
            self.marshal.count_in(cx);
        }
        keeper::save(&self.scene.session, Clock::Running, cx);
    }

    fn start_clock(&mut self, world: &World) {
        self.running_since = Some((world.now, self.scene.session.now()));
    }

    fn stop(&mut self, cx: &mut Context) {
        self.advance(cx);
        self.deal = None;
        if self.running_since.take().is_some() {
            keeper::save(&self.scene.session, Clock::Stopped, cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let happenings = self.scene.advance(self.now(&cx.world), cx);
        self.follow_run(&happenings, cx);
        self.end_if_over(cx);
    }

    fn apply(&mut self, input: Input, cx: &mut Context) {
        if let Some(start) = self.scene.session.round().needs_mines_for(input) {
            self.deal = PendingDeal::start(self.scene.session.recording(), start, cx);
        }
        let happenings = self.scene.apply(self.now(&cx.world), input, cx);
        self.follow_run(&happenings, cx);
        for happening in happenings {
            if let Happening::Played(Played {
                outcome: outcome @ (Outcome::Opened { .. } | Outcome::Marked(_)),
                ..
            }) = happening
            {
                let opened = matches!(outcome, Outcome::Opened { .. });
                self.coach.board_changed(opened, &mut self.scene, cx);
            }
        }
        if !matches!(input, Input::Point(_) | Input::Cursor(_) | Input::Use(_)) {
            keeper::save(&self.scene.session, Clock::Running, cx);
        }
        self.end_if_over(cx);
    }

    /// Another window may have started today's board without this one knowing.
    fn yield_the_daily(&mut self, cx: &mut Context) {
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

    fn follow_run(&mut self, happenings: &[Happening], cx: &mut Context) {
        let session = &self.scene.session;
        if let Some(run) = session.run().filter(|run| run.stage().is_campaign) {
            self.marshal.watch(happenings, run, cx);
            if happenings.contains(&Happening::Arcade(RunEvent::StageCleared)) {
                cx.record(Change::Progress(Progress::of(session)));
            }
        }
    }

    fn end_if_over(&mut self, cx: &mut Context) {
        let session = &self.scene.session;
        if !session.is_over() || std::mem::replace(&mut self.is_filed, true) {
            return;
        }
        self.scene.pressed = None;
        let game = keeper::finish(session, cx);
        match session.run().filter(|run| run.stage().is_campaign) {
            None => self.aftermath = Some(Aftermath::new(game, cx)),
            Some(run) if run.can_continue() => {
                self.last_chance = Some(LastChance::new(!run.stage().is_untimed));
            }
            Some(_) => self.report(cx),
        }
    }

    fn report(&self, cx: &mut Context) {
        let session = &self.scene.session;
        let Some(run) = session.run() else { return };
        let before = self.progress_before.clone();
        let report = Report::new(session, run, self.first_credit, before, &cx.world);
        if run.lives() > 0 && matches!(run.course(), Course::Expedition { .. }) {
            let report = Destination::Screen(Box::new(report));
            cx.open(Story::ending(run.logbook().rescued, report, &cx.world));
        } else {
            cx.open(report);
        }
    }

    fn offer_a_continue(&mut self, message: &Message, cx: &mut Context) {
        let Some(goes_on) = self
            .last_chance
            .as_mut()
            .and_then(|it| it.handle(message, cx))
        else {
            return;
        };
        self.last_chance = None;
        if goes_on {
            self.scene.session.continue_as(GameId(cx.random.seed()));
            self.is_filed = false;
            self.scene.settle();
            self.show(cx);
        } else {
            self.report(cx);
        }
    }

    fn during_play(&mut self, message: &Message, cx: &mut Context) {
        let session = &self.scene.session;
        match *message {
            Message::Action(Action::Back | Action::Pause) if self.deal.is_some() => {
                self.deal = None
            }
            Message::Action(Action::Back) if !session.is_under_way() => cx.back(),
            Message::Action(Action::Back | Action::Pause) => {
                if session.run().is_some_and(|run| run.stage().is_campaign)
                    && !self.marshal.is_holding()
                {
                    self.apply(Input::Pause, cx);
                }
                self.pause(cx);
            }
            Message::Interrupted
                if session.is_under_way() || session.is_in_ceremony() || self.deal.is_some() =>
            {
                self.pause(cx)
            }
            Message::Action(Action::Restart) => self.ask_to_restart(cx),
            Message::Action(action @ (Action::Hint | Action::Odds))
                if session.setup().is_one_board() =>
            {
                self.help(action, cx)
            }
            _ if self.marshal.is_holding() && message.is_press() => {
                self.marshal.handle(message, cx);
                self.start_clock(&cx.world);
            }
            _ if self.is_choosing() => {
                for input in choosing::inputs(message, session) {
                    cx.sound(if input == Input::Choose {
                        Cue::Select
                    } else {
                        Cue::Cursor
                    });
                    cx.scene_changes += u64::from(input == Input::Choose);
                    self.apply(input, cx);
                }
            }
            Message::Action(Action::Hint) if self.has_a_charge() => {
                self.apply(Input::Use(cx.world.device), cx);
                self.apply(Input::Blast(self.scene.session.cursor()), cx);
            }
            _ if message.is_press() && session.is_in_ceremony() => {
                cx.scene_changes += 1;
                self.apply(Input::Skip, cx);
            }
            _ => {
                for input in self.controls.handle(message, &mut self.scene, cx) {
                    // One first dig is enough.
                    let is_a_move =
                        matches!(input, Input::Dig(_) | Input::Mark(_) | Input::Chord(_));
                    if !is_a_move || (self.deal.is_none() && !self.marshal.is_holding()) {
                        self.apply(input, cx);
                    }
                }
            }
        }
    }

    fn is_choosing(&self) -> bool {
        self.scene.session.run().and_then(Run::choice).is_some()
    }

    fn has_a_charge(&self) -> bool {
        (self.scene.session.run()).is_some_and(|run| run.takes_moves() && run.kit().has_a_charge())
    }

    fn pause(&self, cx: &mut Context) {
        let session = &self.scene.session;
        let odds = (session.setup().is_one_board() && session.is_under_way())
            .then_some(self.coach.shows_odds);
        cx.open(Pause::new(session.is_under_way(), odds));
    }

    /// An ordinary game restarts at once, but a run or the day's one attempt is too much to
    /// lose to a slip.
    fn ask_to_restart(&mut self, cx: &mut Context) {
        let session = &self.scene.session;
        let stake = match session.setup() {
            _ if !session.is_under_way() => None,
            Setup::Run(_) => Some("This run will end with no score."),
            Setup::Daily(_) if session.unranked().is_none() => {
                Some("Only the first attempt of the day ranks.")
            }
            _ => None,
        };
        match stake {
            Some(stake) => cx.open(
                Dialog::new("Start again?", stake)
                    .or("KEEP PLAYING")
                    .option("START AGAIN", Command::Restart),
            ),
            None => self.play_again(cx),
        }
    }

    fn help(&mut self, action: Action, cx: &mut Context) {
        let session = &self.scene.session;
        if !session.round().is_laid() {
            self.coach.too_soon();
        } else if session.unranked().is_none() {
            let cost = match session.setup() {
                Setup::Daily(_) => {
                    "With a hint or the odds, today will not rank or count for your streak."
                }
                _ => "With a hint or the odds, this game will not enter the high scores.",
            };
            let dialog = Dialog::new("Need help?", cost);
            cx.open(
                dialog
                    .or("KEEP PLAYING")
                    .option("HELP ME", Command::AcceptHelp(action)),
            );
        } else if action == Action::Hint {
            self.coach.hint(&mut self.scene, cx);
        } else {
            self.coach.toggle_odds(&mut self.scene, cx);
        }
    }

    fn answer(&mut self, ticket: Ticket, answer: Answer, cx: &mut Context) {
        match (answer, &mut self.aftermath) {
            (Answer::Dealt(field), _) => {
                match (self.deal.take_if(|deal| deal.ticket == ticket), field) {
                    (None, _) => {}
                    (Some(deal), Some(field)) => {
                        self.scene.session = self.scene.session.dealt(Some(field));
                        self.apply(Input::Dig(Some(deal.start)), cx);
                    }
                    (Some(deal), None) => {
                        let text = "No board that logic alone can clear was found. It may have too many mines.";
                        let dialog = Dialog::new("No luck", text);
                        cx.open(
                            dialog
                                .option(
                                    "PLAY AN ORDINARY BOARD",
                                    Command::OrdinaryBoard(deal.start),
                                )
                                .or("TRY ANOTHER CELL"),
                        );
                    }
                }
            }
            (Answer::Verdict(Some(verdict)), Some(aftermath)) => {
                aftermath.judged(ticket, verdict, &mut self.scene, &cx.world)
            }
            (answer, _) => self.coach.answer(ticket, answer, &mut self.scene, cx),
        }
    }

    fn take_reply(&mut self, message: &Message, cx: &mut Context) {
        match message.reply() {
            Some(&Wish::Act(action)) => self.handle(Message::Action(action), cx),
            Some(Wish::Leave) => self.obey(Command::Leave, cx),
            None => {}
        }
        match message.reply() {
            Some(Afterwards::Again) => self.obey(Command::Restart, cx),
            Some(Afterwards::Leave) => self.obey(Command::Leave, cx),
            None => {}
        }
        let again = message.reply().map(|PlayAgain| &Command::Restart);
        if let Some(&command) = message.reply().or(again) {
            self.obey(command, cx);
        }
        if let (Some(Typed(name)), Some(aftermath)) = (message.reply(), &mut self.aftermath) {
            aftermath.sign(name, &self.scene.session, cx);
            self.obey(Command::Scores, cx);
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let session = &self.scene.session;
        match command {
            Command::AcceptHelp(action) => {
                self.apply(Input::Unrank(Unranked::Helped), cx);
                self.help(action, cx);
            }
            Command::OrdinaryBoard(start) => {
                self.scene.session = self.scene.session.dealt(None);
                self.apply(Input::Dig(Some(start)), cx);
            }
            Command::Restart => self.play_again(cx),
            Command::SameBoard => {
                if let Some(plan) = Plan::again(self.scene.session.recording()) {
                    self.restart(&plan, cx);
                }
            }
            Command::Leave => {
                self.stop(cx);
                cx.back();
            }
            Command::Watch => cx.go(Route::Watch(Box::new(session.recording().clone()))),
            Command::Scores => cx.go(Route::ScoresAfter(
                cx.world.table(session),
                session.recording().id,
            )),
        }
    }
}

impl Screen for Game {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Shown => {
                self.controls.handle(&message, &mut self.scene, cx);
                self.show(cx);
            }
            Message::Covered | Message::Quitting => self.stop(cx),
            Message::Tick => {
                if self.marshal.is_holding() {
                    self.start_clock(&cx.world);
                    self.marshal.tick(&cx.world);
                }
                self.offer_a_continue(&message, cx);
                self.advance(cx);
                self.yield_the_daily(cx);
                if let Some(aftermath) = &mut self.aftermath {
                    aftermath.tick(&self.scene.session, cx);
                }
            }
            Message::Answer(ticket, answer) => self.answer(ticket, answer, cx),
            Message::Reply(_) => self.take_reply(&message, cx),
            _ if self.last_chance.is_some() => self.offer_a_continue(&message, cx),
            _ => match &mut self.aftermath {
                None => self.during_play(&message, cx),
                Some(aftermath) => {
                    if let Some(command) = aftermath.handle(&message, &mut self.scene, cx) {
                        self.obey(command, cx);
                    }
                }
            },
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        if let Some(aftermath) = &self.aftermath {
            return aftermath.draw(painter, world, &self.scene);
        }
        let area = self.scene.area(world);
        self.scene.draw(painter, world, area);
        self.coach.draw(painter, world);
        self.marshal.draw(painter, world, area);
        if let Some(last_chance) = &self.last_chance {
            last_chance.draw(painter, world, area);
        }
        if let Some(deal) = &self.deal {
            deal.draw(painter, world, area);
        }
    }

    fn prompts(&self, world: &World) -> Vec<Prompt> {
        let session = &self.scene.session;
        if let Some(aftermath) = &self.aftermath {
            return aftermath.prompts(session, world);
        }
        if let Some(last_chance) = &self.last_chance {
            return last_chance.prompts();
        }
        if self.marshal.is_teaching() {
            return vec![Prompt(Action::Dig, "GOT IT")];
        }
        if self.is_choosing() {
            return vec![
                Prompt(Action::Right, "MOVE"),
                Prompt(Action::Confirm, "CHOOSE"),
                Prompt(Action::Pause, "MENU"),
            ];
        }
        if self.deal.as_ref().is_some_and(|deal| deal.is_slow(world)) {
            return vec![Prompt(Action::Pause, "CANCEL")];
        }
        let mut prompts = vec![Prompt(Action::Dig, "DIG"), Prompt(Action::Flag, "FLAG")];
        if session.is_in_ceremony() {
            prompts = vec![Prompt(Action::Dig, "SKIP")];
        } else if session.setup().is_one_board() {
            prompts.push(Prompt(Action::Hint, self.coach.prompt()));
        } else if self.has_a_charge() {
            prompts.push(Prompt(Action::Hint, "BLAST"));
        }
        if !session.is_in_ceremony() && !world.device.is_pointer() {
            prompts.push(Prompt(Action::Jump, "JUMP"));
        }
        if self
            .scene
            .layout(world, self.scene.area(world))
            .minimap
            .is_some()
        {
            prompts.extend([
                Prompt(Action::ZoomIn, "ZOOM"),
                Prompt(Action::ZoomOut, "OUT"),
            ]);
        }
        prompts.push(Prompt(Action::Pause, "MENU"));
        prompts
    }

    fn scope(&self) -> Scope {
        if self.is_filed || self.is_choosing() {
            Scope::Menu
        } else {
            Scope::Board
        }
    }

    fn next_change(&self, world: &World) -> Option<Millis> {
        let is_busy = self.deal.is_some()
            || self
                .aftermath
                .as_ref()
                .is_some_and(Aftermath::is_in_ceremony);
        if is_busy {
            Some(world.now)
        } else {
            self.scene.next_change(world)
        }
    }

    fn music(&self, world: &World) -> Music {
        self.scene.music(world)
    }
}
