//! Tiny guided boards that teach numbers, flags and chords by doing.

use crate::generate::{BoardSpec, Mines};
use crate::gfx::{Icon, Role};
use crate::grid::{Pos, Size};
use crate::input::{Action, Scope};
use crate::play::{GameId, Layout, Millis, Mode, Session, Setup};
use crate::records::Change;
use crate::rules::{FirstClick, Minefield, Rules, Status, Tile};
use crate::ui::scene::{Controls, Highlight, Outlook, Scene};
use crate::ui::widgets::{Prompt, banner};
use crate::ui::{Context, Message, Music, Painter, Screen, World};

pub(super) struct Lessons {
    lesson: usize,
    scene: Scene,
    controls: Controls,
    /// When the board was won or lost.
    ended: Option<Millis>,
}

struct Lesson {
    /// `*` is a mine, `#` is covered and `.` is open.
    board: &'static [&'static str],
    /// The first that is not yet done is the one shown.
    tasks: &'static [Task],
    praise: &'static str,
}

struct Task {
    text: &'static str,
    /// The number that the text calls "this".
    number: Option<Pos>,
    goal: Goal,
}

#[derive(Clone, Copy)]
enum Goal {
    Open(Pos),
    Flag(Pos),
    /// Chord the task's number, which opens this cell.
    Chord(Pos),
    Win,
}

const PAUSE: Millis = 1_800;

const fn task(number: Option<Pos>, goal: Goal, text: &'static str) -> Task {
    Task { text, number, goal }
}

const fn at(x: u16, y: u16) -> Pos {
    Pos::new(x, y)
}

const LESSONS: [Lesson; 4] = [
    Lesson {
        board: &["######", "######", "####*#", "######"],
        tasks: &[
            task(
                None,
                Goal::Open(at(1, 1)),
                "One cell here hides a mine. The marked cell is safe: dig it.",
            ),
            task(
                None,
                Goal::Flag(at(4, 2)),
                "A number counts the mines that touch it. These 1s all touch one mine: flag it.",
            ),
            task(
                None,
                Goal::Win,
                "That was the only mine. Dig the rest to win.",
            ),
        ],
        praise: "Dig every safe cell and you win!",
    },
    Lesson {
        board: &["....##", "...*#*", "......", "......"],
        tasks: &[
            task(
                Some(at(2, 2)),
                Goal::Flag(at(3, 1)),
                "This 1 touches only one covered cell, so that is its mine. Flag it.",
            ),
            task(
                Some(at(3, 2)),
                Goal::Open(at(4, 1)),
                "This 1 has its mine now, so its other covered cell is safe. Dig it.",
            ),
            task(
                Some(at(3, 0)),
                Goal::Open(at(4, 0)),
                "This 1 has its mine too. Dig its other cell.",
            ),
            task(
                Some(at(5, 2)),
                Goal::Flag(at(5, 1)),
                "This 1 has only one covered cell left. Flag it.",
            ),
            task(None, Goal::Win, "Both mines are found. Dig the last cell."),
        ],
        praise: "That is the whole trick.",
    },
    Lesson {
        board: &["...###", "..*.##", "...##*", "....##"],
        tasks: &[
            task(Some(at(1, 1)), Goal::Flag(at(2, 1)), "Flag this 1's mine."),
            task(
                Some(at(3, 1)),
                Goal::Chord(at(4, 0)),
                "This 1 has its flag. Dig the number itself to open all its other cells at once.",
            ),
            task(
                None,
                Goal::Win,
                "That is a chord. One mine is left: find it, and dig the rest.",
            ),
        ],
        praise: "Chords are how experts go fast.",
    },
    Lesson {
        board: &["##*##*#", "....###", "....*##", "......#", "......*"],
        tasks: &[task(
            None,
            Goal::Win,
            "Now on your own. There are four mines, and no need to guess.",
        )],
        praise: "You are a sapper. Go and play!",
    },
];

impl Lesson {
    fn session(&self, number: usize) -> Session {
        let size = Size::of(self.board[0].len() as u16, self.board.len() as u16);
        let cells = |kind: u8| {
            size.positions().filter(move |pos| {
                self.board[usize::from(pos.y)].as_bytes()[usize::from(pos.x)] == kind
            })
        };
        let field = Minefield::new(size, cells(b'*')).expect("a lesson has safe cells");
        let setup = Setup {
            mode: Mode::Classic,
            name: format!("Lesson {number}"),
            spec: BoardSpec::new(size, Mines::Count(field.mine_count()))
                .expect("a lesson has mines"),
            first_click: FirstClick::Unprotected,
            rules: Rules {
                click_chords: true,
                ..Rules::default()
            },
            seed: 0,
        };
        let layout = Layout {
            opened: cells(b'.').collect(),
            ..Layout::covered(field)
        };
        Session::new(GameId(0), setup, Some(layout))
    }
}

impl Lessons {
    pub(super) fn new(world: &World) -> Self {
        Self::at(0, world)
    }

    fn at(lesson: usize, world: &World) -> Self {
        let mut lessons = Self {
            lesson,
            scene: Scene::new(LESSONS[lesson].session(lesson + 1)),
            controls: Controls::new(world.config().game.open_on),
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

    fn point_out_task(&mut self) {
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
    cx.record(Change::Taught);
    cx.back();
}

impl Screen for Lessons {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Action(Action::Back | Action::Pause) => leave(cx),
            Message::Tick
                if self
                    .ended
                    .is_some_and(|ended| cx.world.now >= ended + PAUSE) =>
            {
                self.go_on(cx)
            }
            Message::Tick => self.scene.advance(0, cx),
            _ => {
                let inputs = self.controls.handle(&message, &mut self.scene, cx);
                for input in inputs {
                    self.scene.apply(0, input, cx);
                }
                self.point_out_task();
                if self.scene.session.is_over() {
                    self.ended.get_or_insert(cx.world.now);
                }
            }
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        self.scene.draw(painter, world, self.scene.area(world));
        let (icon, text, role) = match self.task() {
            Some(task) => (Icon::Bulb, task.text, Role::Accent),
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
        let moving = (!world.device.is_pointer()).then_some(Prompt(Action::Down, "MOVE"));
        let rest = [
            Prompt(Action::Dig, "DIG"),
            Prompt(Action::Flag, "FLAG"),
            Prompt(Action::Pause, "SKIP"),
        ];
        moving.into_iter().chain(rest).collect()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Input;
    use crate::solver::{Grade, next_safe};

    #[test]
    fn doing_as_told_and_then_simple_logic_wins_every_lesson() {
        for (index, lesson) in LESSONS.iter().enumerate() {
            let mut session = lesson.session(index);
            for task in lesson.tasks {
                let game = session.round().game();
                assert!(
                    task.number
                        .is_none_or(|pos| game.tile(pos) == Tile::Number(1)),
                    "{}",
                    task.text
                );
                assert!(!session.is_over(), "{}", task.text);
                match task.goal {
                    Goal::Open(pos) => session.apply(0, Input::Dig(Some(pos))),
                    Goal::Flag(pos) => session.apply(0, Input::Mark(Some(pos))),
                    Goal::Chord(_) => session.apply(0, Input::Dig(task.number)),
                    Goal::Win => continue,
                };
            }
            while let Some(safe) =
                next_safe(&session.round().game().view(), at(0, 0), Grade::Single)
            {
                session.apply(0, Input::Dig(Some(safe)));
            }
            assert_eq!(
                session.round().game().status(),
                Status::Won,
                "lesson {index}"
            );
        }
    }
}
