//! The main menu, under the game's poster.

use super::attract::Attract;
use super::poster::Poster;
use crate::gfx::{Rect, Role};
use crate::input::Action;
use crate::play::{Device, Millis, ticks_in};
use crate::sound::Tune;
use crate::ui::screens::dialogs::mistakes::{self, Mistakes};
use crate::ui::screens::expedition::menu::ArcadeMenu;
use crate::ui::screens::lessons::Lessons;
use crate::ui::widgets::{FOOTER, Menu, Prompt, ROW, Row, panel};
use crate::ui::{Context, Message, Music, Painter, Route, Screen, World};

pub(crate) struct Title {
    menu: Menu,
    /// As last shown.
    choices: Vec<Choice>,
    poster: Poster,
    left_alone_since: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Continue,
    Play,
    Arcade,
    Puzzles,
    Daily,
    Learn,
    Help,
    Records,
    Settings,
    Mistakes,
    Quit,
}

const ATTRACT_AFTER: Millis = 20_000;
/// With nobody there to see it, the picture stops moving.
const REST_AFTER: Millis = 60_000;
/// Fifteen frames a second suit pixel art, and spare a handheld's battery.
const FRAME_TIME: Millis = 66;

impl Title {
    pub(crate) fn new(world: &World) -> Self {
        Self {
            menu: Menu::default(),
            choices: rows(world).iter().map(|row| row.id).collect(),
            poster: Poster::new(),
            left_alone_since: world.now,
        }
    }

    fn rests_at(&self) -> Millis {
        self.left_alone_since + REST_AFTER
    }
}

fn rows(world: &World) -> Vec<Row<Choice>> {
    let is_new = !world.records.profile().taught && world.records.stats().next().is_none();
    let mut rows = match (&world.saves[..], &world.unsaved[..]) {
        ([], _) => Vec::new(),
        (_, []) => vec![Row::new(Choice::Continue, "CONTINUE")],
        _ => vec![Row::new(Choice::Continue, "UNSAVED GAME").role(Role::Danger)],
    };
    rows.extend([
        Row::new(Choice::Play, "PLAY"),
        Row::new(Choice::Arcade, "ARCADE"),
        Row::new(Choice::Puzzles, "PUZZLE BOOK"),
        Row::new(Choice::Daily, "DAILY BOARD"),
        match is_new {
            true => Row::new(Choice::Learn, "LEARN TO PLAY").role(Role::Good),
            false => Row::new(Choice::Help, "HOW TO PLAY"),
        },
        Row::new(Choice::Records, "RECORDS"),
        Row::new(Choice::Settings, "SETTINGS"),
    ]);
    rows.extend(mistakes::label(world).map(|it| Row::new(Choice::Mistakes, it).role(Role::Danger)));
    rows.push(Row::new(Choice::Quit, "QUIT"));
    rows
}

impl Screen for Title {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let now = cx.world.now;
        match message {
            Message::Tick
                if cx.world.config().display.attract
                    && now >= self.left_alone_since + ATTRACT_AFTER =>
            {
                let attract = Attract::new(cx);
                return cx.open(attract);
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
        match picked.id {
            Choice::Continue => cx.go(Route::Continue),
            Choice::Play => cx.go(Route::Boards),
            Choice::Arcade => cx.open(ArcadeMenu::default()),
            Choice::Puzzles => cx.go(Route::Puzzles),
            Choice::Daily => cx.go(Route::Daily),
            Choice::Learn => cx.open(Lessons::new(&cx.world)),
            Choice::Help => cx.go(Route::Help),
            Choice::Records => cx.go(Route::Records),
            Choice::Settings => cx.go(Route::Settings),
            Choice::Mistakes => cx.open(Mistakes::default()),
            Choice::Quit => cx.back(),
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        let tick = match world.config().display.effects {
            true => ticks_in(world.now.min(self.rests_at())),
            false => 0,
        };
        let (rows, screen) = (rows(world), world.screen());
        let row_height = if world.is_roomy() { ROW + 1 } else { ROW - 1 };
        let height = rows.len() as i32 * row_height + 12;
        let spare = screen.h - FOOTER - height - 12;
        let ground = spare.min(screen.h * 5 / 9);
        self.poster.draw(painter, world, ground, tick);
        let earth = Rect::new(0, ground + 8, screen.w, screen.h - FOOTER - ground - 8);
        let inside = panel(painter, earth.centred(144, height));
        self.menu.draw_spaced(painter, inside, &rows, row_height);
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        vec![
            Prompt(Action::Down, "MOVE"),
            Prompt(Action::Confirm, "SELECT"),
            Prompt(Action::Back, "QUIT"),
        ]
    }

    fn next_change(&self, world: &World) -> Option<Millis> {
        let display = &world.config().display;
        if display.effects && world.now < self.rests_at() {
            return Some(world.now + FRAME_TIME);
        }
        display
            .attract
            .then_some(self.left_alone_since + ATTRACT_AFTER)
    }

    fn music(&self, _: &World) -> Music {
        Music::Play(Tune::Title)
    }
}
