//! After the last move: a short ceremony, then the result beside the board.

use super::report::Report;
use crate::gfx::Rect;
use crate::input::Action;
use crate::play::{Millis, Session};
use crate::records::{Change, Table};
use crate::solver::Verdict;
use crate::sound::Cue;
use crate::ui::scene::{Highlight, Scene};
use crate::ui::screens::dialog::Dialog;
use crate::ui::screens::entry::Entry;
use crate::ui::screens::scores::Scores;
use crate::ui::screens::watch;
use crate::ui::widgets::Prompt;
use crate::ui::{Context, Job, Message, Painter, PointerEvent, Reply, Ticket, World};

pub(super) struct Ending {
    report: Report,
    ended: Millis,
    stage: Stage,
    judging: Option<Ticket>,
    is_signed: bool,
    has_cheered: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Ceremony,
    Result,
    /// The result is put away, to see all of the board.
    Hidden,
}

/// Presses this soon after the end were meant for the game.
const FIRST_INSTANT: Millis = 350;
const CEREMONY: Millis = 900;
const SIDE_WIDTH: i32 = 136;

impl Ending {
    /// Call it before the game is filed, while the personal bests are still the old ones.
    pub(super) fn new(session: &Session, cx: &mut Context) -> Self {
        let loss = session
            .round()
            .before_loss()
            .filter(|_| session.run().is_none());
        Self {
            report: Report::new(session, &cx.world),
            ended: cx.world.now,
            stage: Stage::Ceremony,
            judging: loss.map(|(view, mines)| cx.start(Job::Verdict(view, mines))),
            is_signed: false,
            has_cheered: false,
        }
    }

    pub(super) fn is_in_ceremony(&self) -> bool {
        self.stage == Stage::Ceremony
    }

    pub(super) fn judged(
        &mut self,
        ticket: Ticket,
        verdict: Verdict,
        scene: &mut Scene,
        world: &World,
    ) {
        if self.judging == Some(ticket) {
            scene.highlight = Highlight::of(&verdict.advice);
            scene.bring_into_view(
                verdict.advice.target.unwrap_or(scene.session.cursor()),
                world,
            );
            self.report.verdict = Some(verdict);
        }
    }

    pub(super) fn tick(&mut self, session: &Session, cx: &mut Context) {
        if self.is_in_ceremony() && cx.world.now >= self.ended + CEREMONY {
            self.stage = Stage::Result;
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
    ) -> Option<Reply> {
        let is_a_press = matches!(
            message,
            Message::Action(_) | Message::Tap(_) | Message::Pointer(_, PointerEvent::Down { .. })
        );
        match message {
            Message::Action(Action::Restart) => return Some(Reply::Restart),
            _ if cx.world.now < self.ended + FIRST_INSTANT => {}
            _ if is_a_press && self.is_in_ceremony() => {
                self.stage = Stage::Result;
                scene.settle();
            }
            Message::Action(Action::Confirm) if self.wants_initials(&scene.session, &cx.world) => {
                cx.open(Entry::initials(&cx.world.records.profile().initials));
            }
            Message::Action(Action::Confirm) => return Some(Reply::Restart),
            Message::Action(Action::Back) => return Some(Reply::Leave),
            Message::Action(Action::Jump) => {
                self.stage = if self.stage == Stage::Hidden {
                    Stage::Result
                } else {
                    Stage::Hidden
                };
            }
            Message::Action(Action::Pause) => cx.open(more(&scene.session)),
            _ => {
                let layout = scene.layout(&cx.world, scene.area(&cx.world));
                scene.look(message, &layout);
            }
        }
        None
    }

    pub(super) fn reply(&mut self, reply: Reply, session: &Session, cx: &mut Context) {
        let id = session.recording().id;
        let table = Table::of(session.setup(), session.device().unwrap_or(cx.world.device));
        match reply {
            Reply::Text(name) => {
                self.is_signed = true;
                cx.record(Change::Rename { id, name });
                cx.open(Scores::after_game(table, id, &cx.world));
            }
            Reply::Scores => cx.open(Scores::after_game(table, id, &cx.world)),
            Reply::Watch => watch(session.recording().clone(), cx),
            _ => {}
        }
    }

    pub(super) fn prompts(&self, session: &Session, world: &World) -> Vec<Prompt> {
        let confirm = if self.wants_initials(session, world) {
            "SIGN"
        } else {
            "AGAIN"
        };
        vec![
            Prompt(Action::Confirm, confirm),
            Prompt(Action::Pause, "MORE"),
            Prompt(
                Action::Jump,
                if self.stage == Stage::Hidden {
                    "SHOW"
                } else {
                    "HIDE"
                },
            ),
            Prompt(Action::Back, "EXIT"),
        ]
    }

    pub(super) fn draw(&self, painter: &mut Painter, world: &World, scene: &Scene) {
        if self.stage != Stage::Result {
            return scene.draw(painter, world, scene.area(world));
        }
        let (board, panel) = self.arrange(world, scene);
        scene.draw(painter, world, board);
        self.report.draw(painter, world, &scene.session, panel);
    }

    /// Where the board and the result go: side by side or one above the other, whichever keeps
    /// the board larger. If both shrink it too much, the result lies over the end that matters
    /// less.
    fn arrange(&self, world: &World, scene: &Scene) -> (Rect, Rect) {
        let area = scene.area(world);
        let height = |width| self.report.height(world, &scene.session, width);
        let full = scene.layout(world, area);

        let mut left = area;
        let side = left.cut_right(SIDE_WIDTH + 4);
        let beside = (left, side.centred(SIDE_WIDTH, height(SIDE_WIDTH)));
        let width = area.w.min(320) - 4;
        let mut top = area;
        let bottom = top.cut_bottom(height(width) + 2);
        let below = (top, bottom.centred(width, height(width)));

        let cell = |(board, panel): (Rect, Rect)| {
            let layout = scene.layout(world, board);
            let fits = layout.minimap.is_none() && panel.h <= area.h;
            if fits { layout.zoom.cell() } else { 0 }
        };
        let (board, panel) = if cell(beside) >= cell(below) {
            beside
        } else {
            below
        };
        if cell((board, panel)) * 3 >= full.zoom.cell() * 2 {
            return gather(scene, world, board, panel);
        }

        let board_height = (full.viewport.h / full.unit + 8).min(area.h);
        let focus = scene
            .highlight
            .target
            .map(|(pos, _)| full.rect(pos).centre().y / full.unit);
        let mut board = area;
        if focus > Some(area.centre().y) {
            let panel = Rect {
                y: area.y + 1,
                ..below.1
            };
            (board.cut_bottom(board_height), panel)
        } else {
            (board.cut_top(board_height), below.1)
        }
    }

    fn wants_initials(&self, session: &Session, world: &World) -> bool {
        !self.is_signed && world.records.score(session.recording().id).is_some()
    }
}

/// Closes the gap that a small board would leave between itself and the result.
fn gather(scene: &Scene, world: &World, mut board: Rect, mut panel: Rect) -> (Rect, Rect) {
    let used = scene.layout(world, board).viewport.size();
    let pull = |room: i32, used: i32| ((room - used / world.scale()) / 2 - 10).max(0);
    if panel.x >= board.right() {
        let pull = pull(board.w, used.x);
        board.x += pull / 2;
        panel.x -= pull / 2;
    } else {
        let pull = pull(board.h, used.y);
        board.y += pull / 2;
        panel.y -= pull / 2;
    }
    (board, panel)
}

fn more(session: &Session) -> Dialog {
    let mut dialog = Dialog::new("What next?", "").option("NEW GAME", Reply::Restart);
    if session.run().is_none() {
        dialog = dialog.option("TRY THIS BOARD AGAIN", Reply::SameBoard);
    }
    dialog
        .option("WATCH THE REPLAY", Reply::Watch)
        .option("HIGH SCORES", Reply::Scores)
        .option("LEAVE", Reply::Leave)
}
