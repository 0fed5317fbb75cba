//! What the title's ARCADE offers.

use super::stages::stage_menu;
use crate::gfx::Sheet;
use crate::play::{Course, Pace, Setup};
use crate::records::Table;
use crate::ui::screens::card_menu::CardMenu;
use crate::ui::widgets::{Card, CardGrid, Picture};
use crate::ui::{AppState, Route, Screen};

#[derive(Clone, Copy, Debug)]
enum ArcadeItem {
    Run(Course),
    Stages,
}

fn run_card(
    course: Course,
    picture: Picture,
    title: &str,
    about: &str,
    state: &AppState,
) -> Card<ArcadeItem> {
    let setup = Setup::Run(course);
    let best = state.records.top(&Table::of(&setup, state.device), None);
    let best = best.first().and_then(|score| score.run());
    let save = state.saves.iter().find(|save| save.is_like(&setup, false));
    let note = match course {
        _ if save.is_some_and(|save| state.unsaved.contains(&save.id)) => "Unsaved run",
        _ if save.is_some() => "Saved run",
        Course::Expedition { pace, .. } => match pace {
            Pace::Arcade => "The campaign",
            Pace::Relaxed => "Campaign, no timers",
            Pace::SecondLoop => "Campaign, harder",
        },
        _ => "Score attack",
    };
    Card::new(ArcadeItem::Run(course), picture, title)
        .note(note)
        .best(best.map(|run| run.points.to_string()))
        .help(about)
}

fn cards(state: &AppState) -> Vec<Card<ArcadeItem>> {
    let progress = state.records.progress();
    let expedition = |pace: Pace, picture, about| {
        let course = Course::Expedition {
            pace,
            milestones: progress.milestones(),
        };
        run_card(course, picture, &pace.title().to_uppercase(), about, state)
    };
    let menu = |name| Picture::Art(Sheet::Menu, name);
    let mut cards = vec![
        expedition(
            Pace::Arcade,
            menu("expedition"),
            "Dig down through five worlds after the Mole King, against the fuse.",
        ),
        expedition(
            Pace::Relaxed,
            menu("fair"),
            "The same journey with no timers. Dangers move only when you dig.",
        ),
    ];
    if progress.has_cleared_on_one_credit {
        let about = "The journey again, with more mines, harder logic and a shorter fuse.";
        cards.push(expedition(Pace::SecondLoop, menu("trophy"), about));
    }
    let about = "Stage after stage, for points, until the fuse is too short for you.";
    cards.push(run_card(
        Course::Endless,
        menu("endless"),
        "ENDLESS",
        about,
        state,
    ));
    if progress.passed > 0 {
        let card = Card::new(ArcadeItem::Stages, menu("practice"), "STAGES");
        cards.push(
            card.note("One at a time")
                .help("Practise any stage that you have reached, and earn its stars."),
        );
    }
    cards
}

pub(crate) fn arcade_menu() -> impl Screen {
    CardMenu {
        title: "Arcade",
        confirm: "PLAY",
        cards,
        pick: |item, cx| match item {
            ArcadeItem::Run(course) => cx.go(Route::Run(course)),
            ArcadeItem::Stages => cx.open(stage_menu()),
        },
        grid: CardGrid::default(),
    }
}
