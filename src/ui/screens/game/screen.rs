//! A game as a screen: what it is told, what it draws and what it offers.

use super::aftermath::Aftermath;
use super::command::Command;
use crate::generate::NoGuessError;
use crate::input::{Action, Scope};
use crate::play::{Aid, Device, Input, Millis, Plan, Unranked};
use crate::ui::screens::dialogs::dialog::Dialog;
use crate::ui::screens::dialogs::entry::Typed;
use crate::ui::screens::dialogs::pause::Wish;
use crate::ui::screens::expedition::report::Afterwards;
use crate::ui::screens::records::scores::PlayAgain;
use crate::ui::widgets::Prompt;
use crate::ui::{Answer, Context, Message, Music, Painter, Route, Screen, Ticket, World};

use super::state::Game;

impl Game {
    fn answer(&mut self, ticket: Ticket, answer: Answer, cx: &mut Context) {
        match (answer, &mut self.aftermath) {
            (Answer::Dealt(field), _) => {
                match (self.deal.take_if(|deal| deal.ticket == ticket), field) {
                    (None, _) => {}
                    (Some(deal), Ok(field)) => {
                        self.scene.session = self.scene.session.dealt(Some(field));
                        self.apply(Input::Dig(Some(deal.start)), cx);
                    }
                    (Some(deal), Err(error)) => {
                        let text = if error == NoGuessError::SeveralPieces {
                            "This board is in several pieces, and logic alone cannot cross from one to another."
                        } else {
                            "No board that logic alone can clear was found. It may have too many mines."
                        };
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
            (Answer::Ruling(moved), _) if self.ruling_request == Some(ticket) => {
                self.take_ruling(moved, cx)
            }
            (Answer::Verdict(Some(verdict)), Some(aftermath)) => {
                aftermath.judged(ticket, verdict, &mut self.scene, &cx.world)
            }
            (answer, _) => self.hints.answer(ticket, answer, &mut self.scene, cx),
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
            Command::PlayOn => self.take_a_continue(cx),
            Command::Leave => self.leave(cx),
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
        self.hints.draw(painter, world);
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
        if let Some(options) = session.options() {
            let mut prompts = match options {
                1 => vec![Prompt(Action::Confirm, "GO")],
                _ => vec![
                    Prompt(Action::Right, "MOVE"),
                    Prompt(Action::Confirm, "CHOOSE"),
                ],
            };
            prompts.push(Prompt(Action::Pause, "MENU"));
            return prompts;
        }
        if self.deal.as_ref().is_some_and(|deal| deal.is_slow(world)) {
            return vec![Prompt(Action::Pause, "CANCEL")];
        }
        let mut prompts = vec![Prompt(Action::Dig, "DIG"), Prompt(Action::Flag, "FLAG")];
        if session.is_in_ceremony() {
            prompts = vec![Prompt(Action::Dig, "SKIP")];
        } else if let Some(aid) = session.aid() {
            let label = match aid {
                Aid::Advice => self.hints.prompt(),
                Aid::Charge if self.is_aiming => "PICK A CELL",
                Aid::Charge => "BLAST",
            };
            prompts.push(Prompt(Action::Hint, label));
        }
        // A pad's prompt would name the button that undoes in puzzles, which zooms here.
        if session.can_undo() && !session.help_has_a_cost() && world.device != Device::Pad {
            prompts.push(Prompt(Action::Undo, "UNDO"));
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
        if self.is_filed || self.scene.session.options().is_some() {
            Scope::Menu
        } else {
            Scope::Board
        }
    }

    fn has_room_for_news(&self) -> bool {
        self.is_filed && self.last_chance.is_none()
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
