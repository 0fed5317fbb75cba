//! A puzzle on screen. The book and the lessons are both played at a [`Desk`].

use crate::gfx::{Icon, Rect, Role};
use crate::grid::Pos;
use crate::input::Action;
use crate::play::{Attempt, Input, Mark, Recording, Refusal, Session, jump};
use crate::records::game_on;
use crate::rules::{Game, Rules};
use crate::solver::{self, Advice};
use crate::sound::Cue;
use crate::ui::scene::{Controls, Highlight, Outlook, Scene};
use crate::ui::{Context, Message, Painter, World};

pub(crate) struct Desk {
    pub(crate) scene: Scene,
    pub(crate) attempt: Attempt,
    /// It stands in for the puzzle's own text until the board changes.
    pub(crate) remark: Option<Remark>,
    /// Digs and flags make pencil marks instead.
    pub(super) is_pencilling: bool,
    controls: Controls,
}

pub(crate) struct Remark {
    pub(crate) icon: Icon,
    pub(crate) text: String,
    pub(crate) role: Role,
}

impl Desk {
    pub(crate) fn new(attempt: Attempt, world: &World) -> Self {
        Self {
            scene: Scene::new(session_of(&attempt)),
            attempt,
            remark: None,
            is_pencilling: false,
            controls: Controls::new(world.config().game.open_on),
        }
    }

    /// Puts the cursor on a number that has work to do.
    pub(super) fn at_first_clue(mut self) -> Self {
        if let Some(pos) = jump(self.game(), self.scene.session.cursor()) {
            self.scene.session.apply(0, Input::Cursor(pos));
        }
        self
    }

    pub(crate) fn game(&self) -> &Game {
        self.scene.session.round().game()
    }

    /// No mine ever goes off here, so a game that is over is won.
    pub(crate) fn is_solved(&self) -> bool {
        self.scene.session.is_over()
    }

    pub(crate) fn handle(&mut self, message: &Message, cx: &mut Context) {
        match message {
            Message::Tick => _ = self.scene.advance(0, cx),
            Message::Action(Action::Hint) if !self.is_solved() => self.give_hint(cx),
            _ => {
                for input in self.controls.handle(message, &mut self.scene, cx) {
                    self.take(input, cx);
                }
            }
        }
    }

    fn take(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Dig(Some(pos)) if self.is_pencilling => self.pencil(pos, Mark::PencilSafe, cx),
            Input::Mark(Some(pos)) if self.is_pencilling => self.pencil(pos, Mark::PencilMine, cx),
            Input::Chord(_) if self.is_pencilling => {}
            _ => self.play(input, cx),
        }
    }

    fn play(&mut self, input: Input, cx: &mut Context) {
        let targets = self.scene.session.round().targets(input);
        if !targets.is_empty()
            && let Err(refusal) = self.attempt.judge(&self.game().view(), &targets)
        {
            return self.refuse(refusal, cx);
        }
        if !self.scene.apply(0, input, cx).is_empty() {
            self.attempt.follow(self.scene.session.round().game());
            self.drop_remark();
        }
    }

    fn pencil(&mut self, pos: Pos, mark: Mark, cx: &mut Context) {
        let is_made = self.attempt.pencil(pos, mark);
        cx.sound(if is_made { Cue::Count } else { Cue::Refuse });
    }

    fn refuse(&mut self, refusal: Refusal, cx: &mut Context) {
        cx.sound(Cue::Refuse);
        let text = match refusal {
            Refusal::ProvenMine(pos) => {
                let advice = solver::verdict(&self.game().view(), &[pos]).advice;
                format!("That is a mine. {}", self.point_out(&advice))
            }
            Refusal::Unproven(pos) => {
                self.scene.highlight = Highlight {
                    target: Some((pos, Outlook::Unsure)),
                    ..Highlight::default()
                };
                "Nothing proves this cell safe yet, so it stays shut.".to_owned()
            }
        };
        self.remark = Some(Remark {
            icon: Icon::Bomb,
            text,
            role: Role::Danger,
        });
    }

    fn give_hint(&mut self, cx: &mut Context) {
        cx.sound(Cue::Hint);
        let view = self.game().view();
        self.attempt.pay_for_hint(&view);
        let advice = solver::hint(&view, &self.game().flags(), self.scene.session.cursor());
        self.remark = Some(Remark {
            icon: Icon::Bulb,
            text: self.point_out(&advice),
            role: Role::Accent,
        });
    }

    fn point_out(&mut self, advice: &Advice) -> String {
        self.scene.highlight = Highlight::of(advice);
        advice.to_string()
    }

    fn drop_remark(&mut self) {
        self.remark = None;
        self.scene.highlight = Highlight::default();
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if !self.attempt.undo() {
            return cx.sound(Cue::Refuse);
        }
        cx.sound(Cue::Unflag);
        let before = std::mem::replace(&mut self.scene.session, session_of(&self.attempt));
        let pointer = before.pointer().map(Input::Point);
        for input in [Input::Cursor(before.cursor())].into_iter().chain(pointer) {
            self.scene.session.apply(0, input);
        }
        self.scene.settle();
        self.drop_remark();
    }

    /// The caller covers the scene's own counters with what it has to say.
    pub(crate) fn draw(&self, painter: &mut Painter, world: &World) {
        let area = self.scene.area(world);
        self.scene.draw(painter, world, area);
        let layout = self.scene.layout(world, area);
        painter.in_pixels(|painter| {
            painter.clip(Some(layout.viewport));
            for mark in [Mark::PencilMine, Mark::PencilSafe] {
                for pos in self.attempt.marked(mark) {
                    draw_pencil_mark(painter, layout.rect(pos), mark);
                }
            }
            painter.clip(None);
        });
    }
}

fn session_of(attempt: &Attempt) -> Session {
    let rules = Rules {
        click_chords: true,
        ..Rules::default()
    };
    Session::rewound(&Recording {
        is_practice: false,
        ..game_on("Puzzle", attempt.layout(), rules)
    })
}

/// A mine is a cross and a safe cell is a ring, so that colour is not all that tells them apart.
fn draw_pencil_mark(painter: &mut Painter, cell: Rect, mark: Mark) {
    let (rows, role) = match mark {
        Mark::PencilMine => (["#...#", ".#.#.", "..#..", ".#.#.", "#...#"], Role::Danger),
        _ => ([".###.", "#...#", "#...#", "#...#", ".###."], Role::Good),
    };
    let dot = (cell.w / 16).max(1);
    let glyph = cell.centred(5 * dot, 5 * dot);
    painter.fill(glyph.inset(-dot, -2 * dot), Role::Ink);
    painter.fill(glyph.inset(-2 * dot, -dot), Role::Ink);
    for (row, y) in rows.iter().zip(0..) {
        for (x, _) in row.match_indices('#') {
            let (x, y) = (glyph.x + x as i32 * dot, glyph.y + y * dot);
            painter.fill(Rect::new(x, y, dot, dot), role);
        }
    }
}
