//! What the title's ARCADE offers, and the Expedition's paces.

use super::stages::stage_menu;
use crate::gfx::Sheet;
use crate::play::{Course, DailyKind, EDITION, Pace, Setup};
use crate::records::Table;
use crate::sound::Cue;
use crate::ui::screens::card_menu::CardMenu;
use crate::ui::widgets::{Card, CardGrid, Picture};
use crate::ui::{AppState, Route, Screen};

#[derive(Clone, Copy, Debug)]
enum ArcadeItem {
    Expedition,
    DailyExpedition,
    Endless,
    Stages,
}

fn picture(name: &'static str) -> Picture {
    Picture::Art(Sheet::Menu, name)
}

/// Adds the best score on a course to its card, and says if a run on it is waiting.
fn with_standing<T>(card: Card<T>, course: Course, state: &AppState) -> Card<T> {
    let setup = Setup::Run(course);
    let best = state.records.top(&Table::of(&setup, state.device), None);
    let best = best.first().and_then(|score| score.run());
    let card = card.best(best.map(|run| run.points.to_string()));
    match state.saves.iter().find(|save| save.is_like(&setup, false)) {
        Some(save) if state.unsaved.contains(&save.id) => card.note("Unsaved run"),
        Some(_) => card.note("Saved run"),
        None => card,
    }
}

fn cards(state: &AppState) -> Vec<Card<ArcadeItem>> {
    let expedition = Card::new(ArcadeItem::Expedition, picture("expedition"), "EXPEDITION")
        .note("The campaign")
        .help("Dig down through five worlds after the Mole King. No two runs are alike.");
    let daily = Card::new(
        ArcadeItem::DailyExpedition,
        picture("daily_expedition"),
        "DAILY",
    )
    .note("One world a day")
    .help("Five minutes of the Expedition with given gear, the same for everyone.");
    let endless = Card::new(ArcadeItem::Endless, picture("endless"), "ENDLESS")
        .note("Score attack")
        .help("Stage after stage, for points, until the fuse is too short for you.");
    let stages = Card::new(ArcadeItem::Stages, picture("stages"), "STAGES")
        .note("One at a time")
        .help("Practise any stage that you have reached, and earn its stars.");
    let mut cards = vec![
        expedition,
        with_standing(daily, Course::Daily(state.today), state),
        with_standing(endless, Course::Endless, state),
    ];
    cards.extend(Some(stages).filter(|_| state.records.progress().passed > 0));
    cards
}

pub(crate) fn arcade_menu() -> impl Screen {
    CardMenu {
        title: "Arcade",
        confirm: "SELECT",
        cards,
        pick: |item, cx| match item {
            ArcadeItem::Expedition => cx.open(pace_menu(&cx.state)),
            ArcadeItem::DailyExpedition => cx.go(Route::Daily(DailyKind::Expedition)),
            ArcadeItem::Endless => cx.go(Route::Run(Course::Endless)),
            ArcadeItem::Stages => cx.open(stage_menu()),
        },
        grid: CardGrid::default(),
    }
}

fn is_locked(pace: Pace, state: &AppState) -> bool {
    pace == Pace::SecondLoop && !state.records.progress().has_cleared_on_one_credit
}

fn pace_card(pace: Pace, state: &AppState) -> Card<Pace> {
    let (art, note, help) = match pace {
        Pace::Relaxed => (
            "pace_relaxed",
            "No timers",
            "Take all the time you like. Dangers move only when you dig.",
        ),
        Pace::Normal => (
            "expedition",
            "Start here",
            "A fuse that leaves time to think, by pad or by mouse.",
        ),
        Pace::Arcade => (
            "pace_arcade",
            "For quick hands",
            "A short fuse, and bosses that do not wait.",
        ),
        Pace::SecondLoop if is_locked(pace, state) => (
            "pace_second_loop",
            "Locked",
            "Win at Normal or Arcade without a continue to open this.",
        ),
        Pace::SecondLoop => (
            "pace_second_loop",
            "The hardest",
            "More mines, harder logic and the shortest fuse.",
        ),
    };
    let card = Card::new(pace, picture(art), pace.title().to_uppercase());
    with_standing(
        card.note(note).help(help),
        Course::expedition(pace, 0),
        state,
    )
}

/// It opens on a pace that has a run waiting, or else on the default.
fn pace_menu(state: &AppState) -> impl Screen + use<> {
    let place_of = |wanted: Pace| Pace::ALL.iter().position(|&pace| pace == wanted);
    let waiting = state.saves.iter().find_map(|save| match save.setup {
        Setup::Run(Course::Expedition {
            edition: EDITION,
            pace,
            ..
        }) => Some(pace),
        _ => None,
    });
    CardMenu {
        title: "Expedition",
        confirm: "PLAY",
        cards: |state| Pace::ALL.map(|pace| pace_card(pace, state)).into(),
        pick: |pace, cx| match is_locked(pace, &cx.state) {
            true => cx.sound(Cue::Refuse),
            false => cx.go(Route::Run(Course::expedition(pace, 0))),
        },
        grid: CardGrid::at(place_of(waiting.unwrap_or_default()).unwrap_or(0)),
    }
}
