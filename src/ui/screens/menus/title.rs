//! The main menu, under the title art.

use super::attract::Attract;
use super::title_art::TitleArt;
use crate::gfx::{Rect, Role};
use crate::input::Action;
use crate::play::DailyKind;
use crate::play::{Device, Millis, ticks_in};
use crate::sound::Tune;
use crate::ui::screens::dialogs::mistakes::{self, Mistakes};
use crate::ui::screens::expedition::menu::arcade_menu;
use crate::ui::screens::lessons::Lessons;
use crate::ui::widgets::{FOOTER, Menu, Prompt, ROW, Row, panel};
use crate::ui::{AppState, Context, Message, Music, Painter, Route, Screen};

pub(crate) struct Title {
    menu: Menu,
    /// The rows that were last shown. The cursor goes back to the top when they change.
    items: Vec<TitleItem>,
    art: TitleArt,
    left_alone_since: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TitleItem {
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
    pub(crate) fn new(state: &AppState) -> Self {
        Self {
            menu: Menu::default(),
            items: rows(state).iter().map(|row| row.id).collect(),
            art: TitleArt::new(),
            left_alone_since: state.now,
        }
    }

    fn rests_at(&self) -> Millis {
        self.left_alone_since + REST_AFTER
    }
}

fn rows(state: &AppState) -> Vec<Row<TitleItem>> {
    let is_new = !state.records.profile().taught && state.records.stats().next().is_none();
    let mut rows = match (&state.saves[..], &state.unsaved[..]) {
        ([], _) => Vec::new(),
        (_, []) => vec![Row::new(TitleItem::Continue, "CONTINUE")],
        _ => vec![Row::new(TitleItem::Continue, "UNSAVED GAME").role(Role::Danger)],
    };
    rows.extend([
        Row::new(TitleItem::Play, "PLAY"),
        Row::new(TitleItem::Arcade, "ARCADE"),
        Row::new(TitleItem::Puzzles, "PUZZLE BOOK"),
        Row::new(TitleItem::Daily, "DAILY GAMES"),
        match is_new {
            true => Row::new(TitleItem::Learn, "LEARN TO PLAY").role(Role::Good),
            false => Row::new(TitleItem::Help, "HOW TO PLAY"),
        },
        Row::new(TitleItem::Records, "RECORDS"),
        Row::new(TitleItem::Settings, "SETTINGS"),
    ]);
    rows.extend(
        mistakes::label(state).map(|it| Row::new(TitleItem::Mistakes, it).role(Role::Danger)),
    );
    rows.push(Row::new(TitleItem::Quit, "QUIT"));
    rows
}

impl Screen for Title {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let now = cx.state.now;
        match message {
            Message::Tick
                if cx.state.config().display.attract
                    && now >= self.left_alone_since + ATTRACT_AFTER =>
            {
                let attract = Attract::new(cx);
                return cx.open(attract);
            }
            Message::Tick => return,
            Message::Shown => {
                // The top row is the natural next step once a game is saved or the lessons are done.
                let items: Vec<_> = rows(&cx.state).iter().map(|row| row.id).collect();
                if std::mem::replace(&mut self.items, items) != self.items {
                    self.menu = Menu::default();
                }
            }
            _ => {}
        }
        self.left_alone_since = now;
        let rows = rows(&cx.state);
        let message = match message {
            Message::Action(Action::Pause) if cx.state.device == Device::Pad => {
                Message::Action(Action::Confirm)
            }
            // Players press B repeatedly to back out of menus, so here it selects QUIT and no more.
            Message::Action(Action::Back) if cx.state.device == Device::Pad => {
                Message::Hover(rows.len() - 1)
            }
            other => other,
        };
        let Some(picked) = self.menu.handle(&rows, &message, cx) else {
            return;
        };
        match picked.id {
            TitleItem::Continue => cx.go(Route::Continue),
            TitleItem::Play => cx.go(Route::Boards),
            TitleItem::Arcade => cx.open(arcade_menu()),
            TitleItem::Puzzles => cx.go(Route::Puzzles),
            TitleItem::Daily => cx.go(Route::Daily(DailyKind::Board)),
            TitleItem::Learn => cx.open(Lessons::new(&cx.state)),
            TitleItem::Help => cx.go(Route::Help),
            TitleItem::Records => cx.go(Route::Records),
            TitleItem::Settings => cx.go(Route::Settings),
            TitleItem::Mistakes => cx.open(Mistakes::default()),
            TitleItem::Quit => cx.back(),
        }
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        let tick = match state.config().display.effects {
            true => ticks_in(state.now.min(self.rests_at())),
            false => 0,
        };
        let (rows, screen) = (rows(state), state.screen());
        let row_height = if state.is_roomy() { ROW + 1 } else { ROW - 1 };
        let height = rows.len() as i32 * row_height + 12;
        let spare = screen.h - FOOTER - height - 12;
        let ground = spare.min(screen.h * 5 / 9);
        self.art.draw(painter, state, ground, tick);
        let earth = Rect::new(0, ground + 8, screen.w, screen.h - FOOTER - ground - 8);
        let inside = panel(painter, earth.centred(144, height));
        self.menu.draw(painter, inside, &rows, row_height);
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        vec![
            Prompt(Action::Down, "MOVE"),
            Prompt(Action::Confirm, "SELECT"),
            Prompt(Action::Back, "QUIT"),
        ]
    }

    fn next_change(&self, state: &AppState) -> Option<Millis> {
        let display = &state.config().display;
        if display.effects && state.now < self.rests_at() {
            return Some(state.now + FRAME_TIME);
        }
        display
            .attract
            .then_some(self.left_alone_since + ATTRACT_AFTER)
    }

    fn music(&self, _: &AppState) -> Music {
        Music::Play(Tune::Title)
    }
}
