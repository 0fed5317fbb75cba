//! A session on screen. Live games, replays, lessons and the demo are all shown by a [`Scene`].

mod arcade;
mod board;
mod border;
mod camera;
mod controls;
mod feedback;
mod flourish;
mod hud;
mod layout;
mod look;
mod marking;
mod minimap;
#[allow(dead_code)]
mod scenery;

pub(crate) use camera::BoardLayout;
pub(crate) use controls::Controls;

use std::sync::Arc;

use super::widgets::{self, FOOTER, HEADER};
use super::{Context, Music, Painter, World};
use crate::gfx::Rect;
use crate::grid::Pos;
use crate::input::Preview;
use crate::play::{Happening, Input, Millis, Phase, RunEvent, Session, StageKind};
use crate::solver::{Advice, AdviceKind, Analysis};
use crate::sound::{Cue, Tune};
use camera::Camera;
use flourish::Flourishes;
use look::Drag;

pub(crate) struct Scene {
    pub(crate) session: Session,
    pub(crate) highlight: Highlight,
    pub(crate) odds: Option<Arc<Analysis>>,
    /// The cells under a held mouse button.
    pub(crate) pressed: Option<(Preview, Pos)>,
    /// A demo makes no noise and shakes no pad.
    pub(crate) is_silent: bool,
    camera: Camera,
    drag: Drag,
    flourishes: Flourishes,
}

/// Cells to point out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Highlight {
    pub(crate) numbers: Vec<Pos>,
    pub(crate) related: Vec<Pos>,
    pub(crate) target: Option<(Pos, Outlook)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    Safe,
    Mine,
    Unsure,
}

impl Highlight {
    pub(crate) fn of(advice: &Advice) -> Self {
        let outlook = match advice.kind {
            AdviceKind::Safe | AdviceKind::WrongFlag => Outlook::Safe,
            AdviceKind::Mine => Outlook::Mine,
            AdviceKind::Guess | AdviceKind::Unknown => Outlook::Unsure,
        };
        Self {
            numbers: advice.numbers.clone(),
            related: advice.related.clone(),
            target: advice.target.map(|pos| (pos, outlook)),
        }
    }
}

impl Scene {
    pub(crate) fn new(session: Session) -> Self {
        Self {
            camera: Camera::on(session.cursor()),
            session,
            highlight: Highlight::default(),
            odds: None,
            pressed: None,
            is_silent: false,
            drag: Drag::None,
            flourishes: Flourishes::default(),
        }
    }

    pub(crate) fn apply(&mut self, at: Millis, input: Input, cx: &mut Context) -> Vec<Happening> {
        let happenings = self.session.apply(at, input);
        self.react(&happenings, cx);
        happenings
    }

    pub(crate) fn advance(&mut self, at: Millis, cx: &mut Context) {
        self.flourishes.expire(cx.world.tick());
        let time_passes = at > self.session.now();
        let happenings = self.session.advance(at);
        self.react(&happenings, cx);
        let is_counting = time_passes && self.session.run().is_some_and(arcade::is_counting);
        if is_counting && !self.is_silent && cx.world.tick().is_multiple_of(4) {
            cx.sound(Cue::Count);
        }
    }

    fn react(&mut self, happenings: &[Happening], cx: &mut Context) {
        for happening in happenings {
            if *happening == Happening::Arcade(RunEvent::BoardDealt) {
                self.flourishes = Flourishes::default();
                self.camera = Camera::on(self.session.cursor());
            }
            let response = feedback::respond(happening, &self.session, &cx.world.config().display);
            self.flourishes.add(response.flourishes, cx.world.tick());
            if !self.is_silent {
                cx.effects.extend(response.effects);
            }
        }
    }

    /// Jumps every animation to its end.
    pub(crate) fn settle(&mut self) {
        self.flourishes = Flourishes::default();
    }

    /// Where the board goes when nothing else needs room, in units.
    pub(crate) fn area(&self, world: &World) -> Rect {
        let mut area = world.screen();
        area.cut_top(HEADER + self.session.run().map_or(0, |_| arcade::STRIP));
        area.cut_bottom(FOOTER);
        area
    }

    pub(crate) fn layout(&self, world: &World, area: Rect) -> BoardLayout {
        let size = self.session.round().game().size();
        self.camera.layout(size, area, world.scale())
    }

    pub(crate) fn bring_into_view(&mut self, pos: Pos, world: &World) {
        let layout = self.layout(world, self.area(world));
        self.camera.follow(&layout, pos);
    }

    pub(crate) fn draw(&self, painter: &mut Painter, world: &World, area: Rect) {
        let run = self.session.run();
        painter.shift_palette(run.map_or(0, |run| run.zone()));
        widgets::backdrop(painter, world, false);
        let layout = self.layout(world, area);
        painter.in_pixels(|painter| {
            board::draw(painter, world, self, &layout);
            minimap::draw(painter, &self.session, &layout);
        });
        hud::draw(painter, world, self, &layout);
        if let Some(run) = run {
            arcade::draw(painter, world, run, area);
        }
        self.flourishes.draw_words(painter, world, &layout);
    }

    pub(crate) fn is_animating(&self) -> bool {
        !self.flourishes.is_empty()
    }

    pub(crate) fn next_change(&self, world: &World) -> Option<Millis> {
        if self.is_animating() || (self.session.run().is_some() && !self.session.is_over()) {
            return Some(world.now);
        }
        let into_second = self.session.round().time(self.session.now()) % 1000;
        self.session
            .is_under_way()
            .then_some(world.now + 1000 - into_second)
    }

    pub(crate) fn music(&self, world: &World) -> Music {
        match self.session.run() {
            Some(run) if run.phase() == Phase::GameOver => Music::Silence,
            Some(run) if run.kind() == StageKind::Bonus => Music::Play(Tune::Bonus),
            Some(run) => Music::Play(Tune::Stage(run.zone())),
            None if world.config().sound.classic_music => Music::Play(Tune::Stage(0)),
            None => Music::Silence,
        }
    }
}
