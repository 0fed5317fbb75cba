//! The logo and the main menu, over a minefield that clears itself.

use crate::generate::{self, BoardSpec};
use crate::gfx::{Point, Rect, Role, Sprite, TileSet};
use crate::grid::Pos;
use crate::input::Action;
use crate::play::{Course, Device, Millis};
use crate::rules::{FirstClick, Minefield, Tile};
use crate::sound::Tune;
use crate::ui::widgets::{FOOTER, Menu, Prompt, ROW, Row, panel};
use crate::ui::{Context, Message, Music, Painter, Route, Screen, World};

pub(crate) struct Title {
    menu: Menu,
    /// As last shown.
    choices: Vec<Choice>,
    scenery: Minefield,
    left_alone_since: Millis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Continue,
    Play,
    Arcade,
    Daily,
    Learn,
    Help,
    Records,
    Settings,
    Quit,
}

const ATTRACT_AFTER: Millis = 20_000;
const LOGO_STEP: i32 = 37;

impl Title {
    pub(crate) fn new(world: &World) -> Self {
        let spec = BoardSpec::of(64, 64, 640);
        Self {
            menu: Menu::default(),
            choices: rows(world).iter().map(|row| row.id).collect(),
            scenery: generate::ordinary(spec, FirstClick::Unprotected, Pos::new(0, 0), 1991),
            left_alone_since: world.now,
        }
    }

    /// Waves of open ground roll across a field that drifts by.
    fn draw_scenery(&self, painter: &mut Painter, world: &World, tick: i32) {
        let (screen, side) = (world.screen(), TileSet::Large.side());
        let drift = tick / 4;
        for row in 0..=screen.h / side + 1 {
            for column in 0..=screen.w / side + 1 {
                let (x, y) = (column + drift / side, row);
                let pos = Pos::new((x % 64) as u16, (y % 64) as u16);
                let swell = (x as f32 * 0.23 + tick as f32 * 0.004).sin()
                    + (y as f32 * 0.37 + x as f32 * 0.11 - tick as f32 * 0.007).sin();
                let tile = match (swell > -0.1, self.scenery.is_mine(pos)) {
                    (false, _) => Tile::Covered,
                    (true, true) => Tile::Flag,
                    (true, false) => Tile::Number(self.scenery.number(pos)),
                };
                let at = Point::new(column * side - drift % side, row * side);
                painter.sprite(Sprite::Tile(TileSet::Large, tile), at, 1, None);
            }
        }
        painter.wash(screen, Role::Backdrop, 176);
    }
}

fn rows(world: &World) -> Vec<Row<Choice>> {
    let is_new = !world.records.profile().taught && world.records.stats().next().is_none();
    let mut rows = Vec::from_iter(
        world
            .saves
            .first()
            .map(|_| Row::new(Choice::Continue, "CONTINUE")),
    );
    rows.extend([
        Row::new(Choice::Play, "PLAY"),
        Row::new(Choice::Arcade, "ARCADE"),
        Row::new(Choice::Daily, "DAILY BOARD"),
        match is_new {
            true => Row::new(Choice::Learn, "LEARN TO PLAY").role(Role::Good),
            false => Row::new(Choice::Help, "HOW TO PLAY"),
        },
        Row::new(Choice::Records, "RECORDS"),
        Row::new(Choice::Settings, "SETTINGS"),
        Row::new(Choice::Quit, "QUIT"),
    ]);
    rows
}

fn draw_logo(painter: &mut Painter, room: Rect, tick: i32) {
    let height = Sprite::Logo('S').size().y;
    let width = LOGO_STEP * Sprite::LOGO.len() as i32;
    let zoom = if room.w >= 2 * width + 16 && room.h >= 2 * height + 12 {
        2
    } else {
        1
    };
    let corner = room.centred(width * zoom, height * zoom).corner();
    for (letter, index) in Sprite::LOGO.chars().zip(0..) {
        // One hop runs along the word every three seconds.
        let phase = (tick - 5 * index - 40).rem_euclid(180);
        let hop = if phase < 20 {
            phase * (20 - phase) / 16
        } else {
            0
        };
        let at = corner + Point::new(index * LOGO_STEP * zoom, -hop);
        painter.sprite(Sprite::Logo(letter), at, zoom, None);
    }
}

impl Screen for Title {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let now = cx.world.now;
        match message {
            Message::Tick
                if cx.world.config().display.attract
                    && now >= self.left_alone_since + ATTRACT_AFTER =>
            {
                return cx.go(Route::Attract);
            }
            Message::Tick => return,
            Message::Shown => {
                // The top row is the natural next step once a game is saved or the lessons are done.
                let choices: Vec<_> = rows(&cx.world).iter().map(|row| row.id).collect();
                if std::mem::replace(&mut self.choices, choices) != self.choices {
                    self.menu = Menu::default();
                }
            }
            _ => {}
        }
        self.left_alone_since = now;
        let rows = rows(&cx.world);
        let message = match message {
            Message::Action(Action::Pause) if cx.world.device == Device::Pad => {
                Message::Action(Action::Confirm)
            }
            // B is pressed over and over to back out of menus, so here it only points at the way out.
            Message::Action(Action::Back) if cx.world.device == Device::Pad => {
                Message::Hover(rows.len() - 1)
            }
            other => other,
        };
        let Some(picked) = self.menu.handle(&rows, &message, cx) else {
            return;
        };
        cx.go(match picked.id {
            Choice::Continue => Route::Continue,
            Choice::Play => Route::Boards,
            Choice::Arcade => Route::Run(Course::Endless),
            Choice::Daily => Route::Daily,
            Choice::Learn => Route::Lessons,
            Choice::Help => Route::Help,
            Choice::Records => Route::Records,
            Choice::Settings => Route::Settings,
            Choice::Quit => return cx.back(),
        });
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        let tick = if world.config().display.effects {
            (world.tick() % 1_000_000) as i32
        } else {
            0
        };
        self.draw_scenery(painter, world, tick);
        let rows = rows(world);
        let menu_height = rows.len() as i32 * ROW + 12;
        let mut room = world.screen();
        room.cut_bottom(FOOTER);
        let mut room = room.centred(room.w, room.h.min(menu_height + 170));
        room.cut_bottom((room.h - menu_height - 80).clamp(0, 14));
        let menu = room.cut_bottom(menu_height).centred(136, menu_height);
        draw_logo(painter, room, tick);
        let inside = panel(painter, menu);
        self.menu.draw(painter, inside, &rows);
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        vec![
            Prompt(Action::Down, "MOVE"),
            Prompt(Action::Confirm, "SELECT"),
            Prompt(Action::Back, "QUIT"),
        ]
    }

    fn next_change(&self, world: &World) -> Option<Millis> {
        // Every other tick is smooth enough, and spares a handheld's battery.
        world.config().display.effects.then_some(world.now + 30)
    }

    fn music(&self, _: &World) -> Music {
        Music::Play(Tune::Title)
    }
}
