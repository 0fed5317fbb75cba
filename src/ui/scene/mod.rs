//! A session on screen. Live games, replays, lessons and the demo are all shown by a [`Scene`].

mod arcade;
mod board;
mod border;
mod cameo;
mod camera;
mod controls;
mod dress;
mod feedback;
mod flourish;
mod guides;
mod hud;
mod layout;
mod look;
mod marking;
mod minimap;
mod particles;

pub(crate) use arcade::{biome_of, boss_of, gear_icon, node_sprite, stars};
pub(crate) use camera::BoardLayout;
pub(crate) use controls::Controls;

use std::sync::Arc;

use super::widgets::Paint;
use super::{Context, Music, Painter, World};
use crate::gfx::Rect;
use crate::grid::{Pos, Size};
use crate::input::Preview;
use crate::play::{Happening, Input, Millis, Play, RunEvent, Session, Shaft};
use crate::solver::{Advice, AdviceKind, Analysis};
use crate::sound::Cue;
use camera::Camera;
use dress::{Dress, Shot};
use feedback::Response;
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
    /// The cell under the pointer, if there is one, is marked instead of the cursor.
    is_mouse_in_use: bool,
    camera: Camera,
    drag: Drag,
    flourishes: Flourishes,
    live: hud::LiveFigures,
    /// A run had this many points when the scene last looked.
    points: u64,
}

/// Cells to point out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Highlight {
    pub(crate) numbers: Vec<Pos>,
    pub(crate) related: Vec<Pos>,
    /// What holds for the target holds for the related cells too.
    pub(crate) are_alike: bool,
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
            are_alike: advice.numbers.len() == 1,
            target: advice.target.map(|pos| (pos, outlook)),
        }
    }
}

impl Scene {
    pub(crate) fn new(session: Session) -> Self {
        Self {
            camera: Camera::on(session.cursor()),
            points: points(&session),
            session,
            highlight: Highlight::default(),
            odds: None,
            pressed: None,
            is_silent: false,
            is_mouse_in_use: true,
            drag: Drag::None,
            flourishes: Flourishes::default(),
            live: hud::LiveFigures::default(),
        }
    }

    pub(crate) fn apply(&mut self, at: Millis, input: Input, cx: &mut Context) -> Vec<Happening> {
        let happenings = self.session.apply(at, input);
        self.react(&happenings, cx);
        happenings
    }

    pub(crate) fn advance(&mut self, at: Millis, cx: &mut Context) -> Vec<Happening> {
        self.flourishes.expire(cx.world.tick());
        let time_passes = at > self.session.now();
        let happenings = self.session.advance(at);
        self.react(&happenings, cx);
        let is_counting = time_passes && self.dress().is_counting();
        if is_counting && !self.is_silent && cx.world.tick().is_multiple_of(4) {
            cx.sound(Cue::Count);
        }
        happenings
    }

    /// Shows and sounds what has just happened in the session.
    pub(crate) fn react(&mut self, happenings: &[Happening], cx: &mut Context) {
        self.live.follow(happenings, &self.session);
        let mut response = Response::default();
        for happening in happenings {
            match happening {
                Happening::Played(played) => {
                    response.played(played, &self.session, &cx.world.config().display)
                }
                Happening::Spared(cells) => {
                    self.live = hud::LiveFigures::default();
                    response.spared(cells);
                }
                Happening::Undone(cells) => {
                    self.settle();
                    self.highlight = Highlight::default();
                    self.bring_into_view(cells[0], &cx.world);
                    response.undone(cells);
                }
                Happening::Arcade(event) => {
                    if let Some(run) = self.session.run() {
                        arcade::respond(&mut response, event, run);
                    }
                    if *event == RunEvent::BoardDealt {
                        self.settle();
                        self.camera.centre_on(self.session.cursor());
                    }
                }
            }
        }
        let gained = std::mem::replace(&mut self.points, points(&self.session))..self.points;
        if !gained.is_empty()
            && self.session.unranked().is_none()
            && cx
                .world
                .best_points(&self.session)
                .is_some_and(|best| gained.contains(&best))
        {
            response.announce(Cue::Record, "NEW RECORD!", Paint::Green);
        }
        response.keep_wanted(cx.world.config());
        self.flourishes.add(response.flourishes, cx.world.tick());
        if !self.is_silent {
            cx.effects.extend(response.effects);
        }
    }

    /// Jumps every animation to its end.
    pub(crate) fn settle(&mut self) {
        self.flourishes = Flourishes::default();
    }

    /// Where the board goes when nothing else needs room, in units.
    pub(crate) fn area(&self, world: &World) -> Rect {
        self.dress().board_area(world)
    }

    pub(crate) fn layout(&self, world: &World, area: Rect) -> BoardLayout {
        let shape = self.session.round().game().shape();
        let Some(shaft) = self.dress().shaft() else {
            let mut camera = self.camera;
            // A run's boards are made to be seen whole.
            if self.session.setup().is_one_board() {
                camera.fixed_cell = world.config().display.cell_size.map(|it| it as i32);
            }
            return camera.layout(shape, area, world.scale());
        };
        let in_view = Size::of(shape.size().width(), shaft.rows).into();
        let mut layout = Camera::on(Pos::new(0, 0)).layout(&in_view, area, world.scale());
        let (pitch, dot) = (layout.zoom.pitch(), layout.zoom.dot());
        layout.origin.y -=
            (u64::from(shaft.top) * pitch as u64 / u64::from(Shaft::ROW)) as i32 / dot * dot;
        layout.size = shape.size();
        layout
    }

    pub(crate) fn bring_into_view(&mut self, pos: Pos, world: &World) {
        let layout = self.layout(world, self.area(world));
        self.camera.follow(&layout, pos);
    }

    pub(crate) fn draw(&self, painter: &mut Painter, world: &World, area: Rect) {
        let dress = self.dress();
        if dress.draw_instead(painter, world) {
            return;
        }
        dress.draw_behind(painter, world);
        let layout = self.layout(world, area);
        let shot = Shot {
            world,
            scene: self,
            layout,
            area,
        };
        painter.in_pixels(|painter| {
            board::draw(painter, &shot, dress);
            minimap::draw(painter, &self.session, &layout);
        });
        dress.draw_in_front(painter, &shot);
        self.flourishes
            .draw_words(painter, world, &layout, self.session.round().game());
    }

    pub(crate) fn is_animating(&self) -> bool {
        !self.flourishes.is_empty()
    }

    pub(crate) fn next_change(&self, world: &World) -> Option<Millis> {
        if self.is_animating() || self.dress().is_moving() {
            return Some(world.now);
        }
        let into_second = self.session.round().time(self.session.now()) % 1000;
        self.session
            .is_under_way()
            .then_some(world.now + 1000 - into_second)
    }

    pub(crate) fn music(&self, world: &World) -> Music {
        self.dress().music(world)
    }

    fn dress(&self) -> &dyn Dress {
        match self.session.play() {
            Play::Solo(solo) => &solo.round,
            Play::Run(run) => run.as_ref(),
        }
    }
}

fn points(session: &Session) -> u64 {
    session.standing().run.map_or(0, |run| run.points)
}
