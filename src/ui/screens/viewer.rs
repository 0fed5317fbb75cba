//! Plays a recording back, through the same session and scene as a live game.

use super::game::{Plan, play};
use crate::gfx::{Icon, Point, Rect, Role, Sprite, font};
use crate::input::{Action, MouseButton};
use crate::play::{GameId, Input, Millis, Moment, MomentKind, Recording, Session};
use crate::ui::scene::Scene;
use crate::ui::widgets::{Prompt, bar, meter};
use crate::ui::{
    Align, Answer, Context, Job, Message, Music, Painter, PointerEvent, Screen, Target, Ticket,
    World,
};

struct Viewer {
    recording: Recording,
    scene: Scene,
    /// The first step not yet played.
    next: usize,
    position: Millis,
    /// An index into `SPEEDS`.
    speed: usize,
    is_playing: bool,
    last_tick: Millis,
    is_scrubbing: bool,
    reviewing: Ticket,
    moments: Vec<Moment>,
}

/// In quarters of real time.
const SPEEDS: [(u64, &str); 6] = [
    (1, "x1/4"),
    (2, "x1/2"),
    (4, "x1"),
    (8, "x2"),
    (16, "x4"),
    (32, "x8"),
];
const REAL_TIME: usize = 2;
const TIMELINE: i32 = 16;
/// A replay starts this long before the first move, however long the player sat there.
const LEAD_IN: Millis = 600;
/// A guess or mistake is named for this long.
const NAMED_FOR: Millis = 1_500;

pub(crate) fn watch(recording: Recording, cx: &mut Context) {
    let mut viewer = Viewer {
        scene: Scene::new(Session::rewound(&recording)),
        next: 0,
        position: 0,
        speed: REAL_TIME,
        is_playing: true,
        last_tick: cx.world.now,
        is_scrubbing: false,
        reviewing: cx.start(Job::Review(Box::new(recording.clone()))),
        moments: Vec::new(),
        recording,
    };
    viewer.seek(viewer.start());
    cx.open(viewer);
}

/// Fetches a stored replay for a screen, and opens it when it comes.
#[derive(Default)]
pub(super) struct ReplayLoader(Option<Ticket>);

impl ReplayLoader {
    pub(super) fn load(&mut self, id: GameId, cx: &mut Context) {
        self.0 = Some(cx.load_replay(id));
    }

    pub(super) fn handle(&mut self, message: &Message, cx: &mut Context) {
        match message {
            Message::Answer(ticket, Answer::Replay(replay)) if self.0 == Some(*ticket) => {
                match replay {
                    Ok(recording) => watch(Recording::clone(recording), cx),
                    Err(cause) => cx.notify(cause),
                }
            }
            Message::Covered => self.0 = None,
            _ => {}
        }
    }
}

impl Viewer {
    fn moves(&self) -> impl DoubleEndedIterator<Item = Millis> {
        let steps = self.recording.steps.iter();
        let moves = steps
            .filter(|step| matches!(step.input, Input::Dig(_) | Input::Mark(_) | Input::Chord(_)));
        moves.map(|step| step.at)
    }

    fn start(&self) -> Millis {
        self.moves().next().unwrap_or(0).saturating_sub(LEAD_IN)
    }

    /// Goes forward with sound and animation.
    fn play_to(&mut self, time: Millis, cx: &mut Context) {
        self.position = time.min(self.recording.length);
        while let Some(&step) = self
            .recording
            .steps
            .get(self.next)
            .filter(|step| step.at <= self.position)
        {
            self.next += 1;
            self.scene.apply(step.at, step.input, cx);
            self.scene
                .bring_into_view(self.scene.session.cursor(), &cx.world);
        }
        self.scene.advance(self.position, cx);
    }

    /// Goes anywhere, at once.
    fn seek(&mut self, time: Millis) {
        let time = time.clamp(self.start(), self.recording.length.max(self.start()));
        if time < self.position {
            self.scene.session = Session::rewound(&self.recording);
            self.next = 0;
        }
        self.position = time;
        for step in self.recording.steps[self.next..]
            .iter()
            .take_while(|step| step.at <= time)
        {
            self.scene.session.apply(step.at, step.input);
            self.next += 1;
        }
        self.scene.session.advance(time);
        self.scene.settle();
    }

    /// By a twentieth of the game while it plays, and by one move while it is paused.
    fn step(&mut self, forward: bool, cx: &mut Context) {
        let leap = (self.recording.length - self.start()) / 20 + 250;
        let position = self.position;
        match (self.is_playing, forward) {
            (true, true) => self.seek(position + leap),
            (true, false) => self.seek(position.saturating_sub(leap)),
            (false, true) => {
                let next = self.moves().find(|&at| at > position);
                self.play_to(next.unwrap_or(self.recording.length), cx);
            }
            (false, false) => {
                let previous = self.moves().rfind(|&at| at < position);
                self.seek(previous.unwrap_or(0));
            }
        }
    }

    fn areas(&self, world: &World) -> Areas {
        let mut board = self.scene.area(world);
        let strip = board.cut_bottom(TIMELINE);
        let mut track = strip.centred(strip.w.min(440) - 4, TIMELINE);
        let buttons = track.cut_left(3 * BUTTON + 2);
        let speed = track.cut_right(34);
        Areas {
            board,
            strip,
            buttons,
            track: track.inset(2, 0),
            speed,
        }
    }

    fn scrub(&mut self, point: Point, world: &World) {
        let track = self.areas(world).track.scaled(world.scale());
        let along = (point.x - track.x).clamp(0, track.w) as Millis;
        self.seek(
            self.start() + (self.recording.length - self.start()) * along / track.w as Millis,
        );
    }

    fn draw_timeline(&self, painter: &mut Painter, areas: &Areas) {
        let span = (self.recording.length - self.start()).max(1);
        let share = |time: Millis| time.saturating_sub(self.start()) as f32 / span as f32;
        bar(painter, areas.strip);
        let mut buttons = areas.buttons;
        for (label, target) in [
            ("<", Target::Item(STEP, -1)),
            (
                if self.is_playing { "||" } else { "▶" },
                Target::Action(Action::Confirm),
            ),
            (">", Target::Item(STEP, 1)),
        ] {
            let button = buttons.cut_left(BUTTON);
            painter.hotspot(button, target);
            painter.text(label, button, Align::Centre, Role::Text);
        }
        painter.hotspot(areas.speed, Target::Item(SPEED, 0));
        painter.text(
            SPEEDS[self.speed].1,
            areas.speed,
            Align::Centre,
            Role::Accent,
        );

        meter(
            painter,
            areas.track.inset(0, 5),
            share(self.position),
            Role::TextDim,
        );
        let marker = |time: Millis, width: i32, inset: i32| {
            let x = areas.track.x + ((areas.track.w - width) as f32 * share(time)) as i32;
            Rect::new(x, areas.track.y + inset, width, TIMELINE - 2 * inset)
        };
        for moment in &self.moments {
            let inset = if moment.kind == MomentKind::Mistake {
                2
            } else {
                4
            };
            painter.fill(marker(moment.at, 2, inset), describe(moment.kind).1);
        }
        painter.fill(marker(self.position, 1, 2), Role::Text);
    }
}

const BUTTON: i32 = 14;
const STEP: usize = 0;
const SPEED: usize = 1;

struct Areas {
    board: Rect,
    strip: Rect,
    buttons: Rect,
    track: Rect,
    speed: Rect,
}

fn describe(kind: MomentKind) -> (&'static str, Role) {
    match kind {
        MomentKind::ForcedGuess => ("FORCED GUESS", Role::Good),
        MomentKind::NeedlessGuess => ("NEEDLESS GUESS", Role::Accent),
        MomentKind::Mistake => ("MISTAKE", Role::Danger),
    }
}

impl Screen for Viewer {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let areas = self.areas(&cx.world);
        let track = areas.track.scaled(cx.world.scale());
        match message {
            Message::Tick => {
                let passed = cx.world.now - std::mem::replace(&mut self.last_tick, cx.world.now);
                let is_running = self.is_playing && !self.is_scrubbing;
                let passed = if is_running {
                    passed * SPEEDS[self.speed].0 / 4
                } else {
                    0
                };
                self.play_to(self.position + passed, cx);
                self.is_playing &= self.position < self.recording.length;
            }
            Message::Shown | Message::Interrupted => {
                self.last_tick = cx.world.now;
                self.is_scrubbing = false;
            }
            Message::Action(Action::Confirm | Action::Pause) => {
                if self.position >= self.recording.length {
                    self.seek(0);
                }
                self.is_playing ^= true;
            }
            Message::Action(Action::Restart) => self.seek(0),
            Message::Action(Action::Jump) => {
                let mut moments = self.moments.iter().map(|moment| moment.at);
                if let Some(at) = moments
                    .clone()
                    .find(|&at| at > self.position)
                    .or(moments.next())
                {
                    self.is_playing = false;
                    self.seek(at);
                }
            }
            Message::Action(Action::Hint) => {
                if let Some(plan) = Plan::again(&self.recording) {
                    play(plan, cx);
                }
            }
            Message::Action(Action::Back) => cx.back(),
            Message::Stride(stride) if stride.dy == 0 => self.step(stride.dx > 0, cx),
            Message::Stride(stride) => {
                self.speed = self
                    .speed
                    .saturating_add_signed(-stride.dy as isize)
                    .min(SPEEDS.len() - 1);
            }
            Message::Pick(STEP, step) => {
                self.is_playing = false;
                self.step(step > 0, cx);
            }
            Message::Pick(SPEED, _) => self.speed = (self.speed + 1) % SPEEDS.len(),
            Message::Tap(point) if track.contains(point) => self.scrub(point, &cx.world),
            Message::Pointer(point, event) => {
                self.is_scrubbing = match event {
                    PointerEvent::Down {
                        button: MouseButton::Left,
                        ..
                    } => track.contains(point),
                    PointerEvent::Up { .. } => false,
                    _ => self.is_scrubbing,
                };
                if self.is_scrubbing {
                    self.scrub(point, &cx.world);
                }
            }
            Message::Answer(ticket, Answer::Review(moments)) if ticket == self.reviewing => {
                self.moments = moments
            }
            _ => {
                let layout = self.scene.layout(&cx.world, areas.board);
                self.scene.look(&message, &layout);
            }
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        let areas = self.areas(world);
        self.scene.draw(painter, world, areas.board);
        if let Some(spot) = self.scene.session.pointer() {
            let at = self.scene.layout(world, areas.board).point(spot);
            painter.in_pixels(|painter| {
                painter.sprite(Sprite::Icon(Icon::Pointer), at, world.scale(), None)
            });
        }
        self.draw_timeline(painter, &areas);
        let is_fresh =
            |moment: &&Moment| (moment.at..moment.at + NAMED_FOR).contains(&self.position);
        if let Some((name, role)) = self
            .moments
            .iter()
            .rfind(is_fresh)
            .map(|moment| describe(moment.kind))
        {
            let tag = Rect::new(areas.strip.x, areas.strip.y - 11, areas.strip.w, 11)
                .centred(font::width(name) + 8, 11);
            painter.fill(tag, role);
            painter.text(name, tag, Align::Centre, Role::Panel);
        }
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        let mut prompts = vec![
            Prompt(
                Action::Confirm,
                if self.is_playing { "STOP" } else { "PLAY" },
            ),
            Prompt(Action::Left, if self.is_playing { "SEEK" } else { "STEP" }),
        ];
        prompts.extend(
            self.scene
                .session
                .run()
                .is_none()
                .then_some(Prompt(Action::Hint, "TRY")),
        );
        prompts.extend(self.moments.first().map(|_| Prompt(Action::Jump, "GUESS")));
        prompts.extend([Prompt(Action::Up, "SPEED"), Prompt(Action::Back, "BACK")]);
        prompts
    }

    fn next_change(&self, world: &World) -> Option<Millis> {
        (self.is_playing || self.scene.is_animating()).then_some(world.now)
    }

    fn music(&self, world: &World) -> Music {
        if self.is_playing {
            self.scene.music(world)
        } else {
            Music::Silence
        }
    }
}
