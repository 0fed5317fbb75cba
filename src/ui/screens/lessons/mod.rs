//! Tiny guided boards that teach numbers, flags and chords by doing.

mod course;

use crate::gfx::{Icon, Role};
use crate::input::{Action, Scope};
use crate::play::Millis;
use crate::records::Change;
use crate::rules::{Status, Tile};
use crate::solver::{self, Advice};
use crate::sound::Cue;
use crate::ui::scene::{Controls, Highlight, Outlook, Scene};
use crate::ui::widgets::{Prompt, banner};
use crate::ui::{Context, Message, Music, Painter, Screen, World};
use course::{Goal, LESSONS, Task};

pub(super) struct Lessons {
    lesson: usize,
    scene: Scene,
    controls: Controls,
    /// It stands in for the task until the board changes.
    hint: Option<Advice>,
    /// When the board was won or lost.
    ended: Option<Millis>,
}

/// How long the last word on a board stays up.
const PAUSE: Millis = 1_800;

impl Lessons {
    pub(super) fn new(world: &World) -> Self {
        Self::at(0, world)
    }

    fn at(lesson: usize, world: &World) -> Self {
        let mut lessons = Self {
            lesson,
            scene: Scene::new(LESSONS[lesson].session(lesson + 1)),
            controls: Controls::new(world.config().game.open_on),
            hint: None,
            ended: None,
        };
        lessons.point_out_task();
        lessons
    }

    fn task(&self) -> Option<&'static Task> {
        let game = self.scene.session.round().game();
        let tasks = LESSONS[self.lesson].tasks.iter();
        tasks
            .filter(|_| game.status() == Status::Playing)
            .find(|task| match task.goal {
                Goal::Open(pos) | Goal::Chord(pos) => !game.is_open(pos),
                Goal::Flag(pos) => game.tile(pos) != Tile::Flag,
                Goal::Win => true,
            })
    }

    /// Every task but winning already says what to do.
    fn offers_hints(&self) -> bool {
        self.task()
            .is_some_and(|task| matches!(task.goal, Goal::Win))
    }

    fn give_hint(&mut self, cx: &mut Context) {
        let session = &self.scene.session;
        let game = session.round().game();
        let advice = solver::hint(&game.view(), &game.flags(), session.cursor());
        self.scene.highlight = Highlight::of(&advice);
        self.hint = Some(advice);
        cx.sound(Cue::Hint);
    }

    fn point_out_task(&mut self) {
        self.hint = None;
        self.scene.highlight = self
            .task()
            .map_or_else(Highlight::default, |task| Highlight {
                numbers: Vec::from_iter(task.number),
                related: Vec::new(),
                target: match task.goal {
                    Goal::Open(pos) => Some((pos, Outlook::Safe)),
                    Goal::Flag(pos) => Some((pos, Outlook::Mine)),
                    Goal::Chord(_) | Goal::Win => None,
                },
            });
    }

    fn is_won(&self) -> bool {
        self.scene.session.round().game().status() == Status::Won
    }

    fn go_on(&mut self, cx: &mut Context) {
        let next = self.lesson + usize::from(self.is_won());
        if next < LESSONS.len() {
            *self = Self::at(next, &cx.world);
        } else {
            leave(cx);
        }
    }
}

fn leave(cx: &mut Context) {
    cx.record_at_once(Change::Taught);
    cx.back();
}

impl Screen for Lessons {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Action(Action::Back | Action::Pause) => leave(cx),
            Message::Action(Action::Hint) if self.offers_hints() => self.give_hint(cx),
            Message::Tick
                if self
                    .ended
                    .is_some_and(|ended| cx.world.now >= ended + PAUSE) =>
            {
                self.go_on(cx)
            }
            Message::Tick => _ = self.scene.advance(0, cx),
            _ => {
                let inputs = self.controls.handle(&message, &mut self.scene, cx);
                for input in inputs {
                    if !self.scene.apply(0, input, cx).is_empty() {
                        self.point_out_task();
                    }
                }
                if self.scene.session.is_over() {
                    self.ended.get_or_insert(cx.world.now);
                }
            }
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        self.scene.draw(painter, world, self.scene.area(world));
        let hint = self.hint.as_ref().map(|advice| advice.sentence.as_str());
        let (icon, text, role) = match self.task() {
            Some(task) => (Icon::Bulb, hint.unwrap_or(task.text), Role::Accent),
            None if self.is_won() => (Icon::Bulb, LESSONS[self.lesson].praise, Role::Good),
            None => (
                Icon::Bomb,
                "That was a mine. No harm done: try again.",
                Role::Danger,
            ),
        };
        let text = format!("{}/{}  {text}", self.lesson + 1, LESSONS.len());
        banner(painter, world, icon, &text, role);
    }

    fn prompts(&self, world: &World) -> Vec<Prompt> {
        let prompts = [
            (!world.device.is_pointer()).then_some(Prompt(Action::Right, "MOVE")),
            Some(Prompt(Action::Dig, "DIG")),
            Some(Prompt(Action::Flag, "FLAG")),
            self.offers_hints().then_some(Prompt(Action::Hint, "HINT")),
            Some(Prompt(Action::Pause, "SKIP")),
        ];
        prompts.into_iter().flatten().collect()
    }

    fn scope(&self) -> Scope {
        Scope::Board
    }

    fn next_change(&self, world: &World) -> Option<Millis> {
        (self.ended.is_some() || self.scene.is_animating()).then_some(world.now)
    }

    fn music(&self, _: &World) -> Music {
        Music::Silence
    }
}
