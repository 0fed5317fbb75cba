//! After the last move: a short ceremony, then the result beside the board.

use super::command::Command;
use super::placement::arrange;
use super::report::Report;
use crate::gfx::{Rect, Role};
use crate::input::Action;
use crate::play::{Millis, Session};
use crate::records::{Change, Finished};
use crate::solver::Verdict;
use crate::sound::Cue;
use crate::ui::scene::{Highlight, Scene};
use crate::ui::screens::dialogs::dialog::Dialog;
use crate::ui::screens::dialogs::entry::Entry;
use crate::ui::widgets::Prompt;
use crate::ui::{Align, Context, Job, Message, Painter, Ticket, World};

pub(super) struct Aftermath {
    report: Report,
    ended: Millis,
    showing: Showing,
    is_game_over: bool,
    judging: Ticket,
    is_signed: bool,
    has_cheered: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Ceremony,
    Result,
    /// The result is put away, to see all of the board.
    Board,
}

/// Presses this soon after the end were meant for the game.
const FIRST_INSTANT: Millis = 350;
const CEREMONY: Millis = 900;
const GAME_OVER: Millis = 2_200;

impl Aftermath {
    /// The records do not hold the game yet, so the personal bests are still the old ones.
    pub(super) fn new(game: Finished, cx: &mut Context) -> Self {
        Self {
            report: Report::new(&game, &cx.world),
            is_game_over: game.standing().run.is_some(),
            ended: cx.world.now,
            showing: Showing::Ceremony,
            judging: cx.start(Job::Verdict(game)),
            is_signed: false,
            has_cheered: false,
        }
    }

    pub(super) fn is_in_ceremony(&self) -> bool {
        self.showing == Showing::Ceremony
    }

    pub(super) fn judged(
        &mut self,
        ticket: Ticket,
        verdict: Verdict,
        scene: &mut Scene,
        world: &World,
    ) {
        if self.judging == ticket {
            scene.highlight = Highlight::of(&verdict.advice);
            scene.bring_into_view(
                verdict.advice.target.unwrap_or(scene.session.cursor()),
                world,
            );
            self.report.verdict = Some(verdict);
        }
    }

    pub(super) fn tick(&mut self, session: &Session, cx: &mut Context) {
        let ceremony = if self.is_game_over {
            GAME_OVER
        } else {
            CEREMONY
        };
        if self.is_in_ceremony() && cx.world.now >= self.ended + ceremony {
            self.showing = Showing::Result;
        }
        if !self.is_in_ceremony() && !self.has_cheered && self.wants_initials(session, &cx.world) {
            self.has_cheered = true;
            cx.sound(Cue::HighScore);
        }
    }

    /// Returns what the game should do next, if anything.
    pub(super) fn handle(
        &mut self,
        message: &Message,
        scene: &mut Scene,
        cx: &mut Context,
    ) -> Option<Command> {
        match message {
            Message::Action(Action::Restart) => return Some(Command::Restart),
            _ if cx.world.now < self.ended + FIRST_INSTANT => {}
            _ if message.is_press() && self.is_in_ceremony() => {
                self.showing = Showing::Result;
                scene.settle();
            }
            Message::Action(Action::Confirm) if self.wants_initials(&scene.session, &cx.world) => {
                cx.open(Entry::initials(&cx.world.records.profile().initials));
            }
            Message::Action(Action::Confirm) => return Some(Command::Restart),
            Message::Action(Action::Back) => return Some(Command::Leave),
            Message::Action(Action::Jump) => {
                self.showing = if self.showing == Showing::Board {
                    Showing::Result
                } else {
                    Showing::Board
                };
            }
            Message::Action(Action::Pause) => cx.open(more(&scene.session)),
            _ => {
                let layout = scene.layout(&cx.world, self.places(&cx.world, scene).0);
                scene.look(message, &layout);
            }
        }
        None
    }

    pub(super) fn sign(&mut self, name: &str, session: &Session, cx: &mut Context) {
        self.is_signed = true;
        let (id, name) = (session.recording().id, name.to_owned());
        cx.record(Change::Rename { id, name });
    }

    pub(super) fn prompts(&self, session: &Session, world: &World) -> Vec<Prompt> {
        let confirm = if self.wants_initials(session, world) {
            "INITIALS"
        } else {
            "AGAIN"
        };
        vec![
            Prompt(Action::Confirm, confirm),
            Prompt(Action::Pause, "MORE"),
            Prompt(
                Action::Jump,
                if self.showing == Showing::Board {
                    "SHOW"
                } else {
                    "HIDE"
                },
            ),
            Prompt(Action::Back, "EXIT"),
        ]
    }

    pub(super) fn draw(&self, painter: &mut Painter, world: &World, scene: &Scene) {
        let (board, panel) = self.places(world, scene);
        scene.draw(painter, world, board);
        if self.is_in_ceremony() && self.is_game_over {
            game_over(painter, board, world.now - self.ended);
        }
        if let Some(panel) = panel {
            self.report.draw(painter, world, &scene.session, panel);
        }
    }

    /// Of the board, and of the result if it is showing.
    fn places(&self, world: &World, scene: &Scene) -> (Rect, Option<Rect>) {
        if self.showing != Showing::Result {
            return (scene.area(world), None);
        }
        let (board, panel) = arrange(world, scene, &self.report);
        (board, Some(panel))
    }

    fn wants_initials(&self, session: &Session, world: &World) -> bool {
        !self.is_signed && world.records.score(session.recording().id).is_some()
    }
}

/// A band that opens across the screen once the blast has had its moment.
fn game_over(painter: &mut Painter, area: Rect, age: Millis) {
    const HEIGHT: i32 = 44;
    let height = (age.saturating_sub(500) as i32 / 5).min(HEIGHT);
    let band = area.centred(area.w, height);
    if height > 0 {
        painter.fill(band.inset(0, -2), Role::Danger);
        painter.fill(band, Role::Panel);
    }
    if height == HEIGHT {
        painter.big_text("GAME OVER", band, Align::Centre, Role::Danger, 3);
    }
}

fn more(session: &Session) -> Dialog {
    let mut dialog = Dialog::new("What next?", "").option("NEW GAME", Command::Restart);
    if session.setup().is_one_board() {
        dialog = dialog.option("TRY THIS BOARD AGAIN", Command::SameBoard);
    }
    dialog
        .option("WATCH THE REPLAY", Command::Watch)
        .option("HIGH SCORES", Command::Scores)
        .option("LEAVE", Command::Leave)
}
