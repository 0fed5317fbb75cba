//! The saved games, as cards.

use crate::gfx::Sheet;
use crate::play::{Course, GameId, NamedBoard, Setup, minutes};
use crate::records::{SaveState, SaveSummary};
use crate::ui::screens::card_menu::CardMenu;
use crate::ui::widgets::{Card, CardGrid, Picture};
use crate::ui::{AppState, Route, Screen};

fn card(save: &SaveSummary, state: &AppState) -> Card<GameId> {
    let art = |name| Picture::Art(Sheet::Menu, name);
    let board = |it: &NamedBoard| Picture::Recipe(it.recipe.clone());
    let (picture, kind) = match &save.setup {
        Setup::Classic(it) => (board(it), "Classic".to_owned()),
        Setup::Fair(it) => (board(it), "Fair".to_owned()),
        Setup::NoGuess(it, _) => (board(it), "No guess".to_owned()),
        Setup::Daily(date) => (art("daily"), date.to_string()),
        Setup::Run(Course::Endless) => (art("endless"), "Endless run".to_owned()),
        Setup::Run(Course::Expedition { .. }) => (art("expedition"), "Saved run".to_owned()),
        Setup::Run(Course::Daily(date)) => (art("daily_expedition"), date.to_string()),
        Setup::Run(stage @ Course::SingleStage { .. }) => {
            (art("stages"), stage.start().to_string())
        }
    };
    let help = match save.state {
        _ if state.unsaved.contains(&save.id) => {
            "This game could not be saved, and lasts only until you quit."
        }
        _ if save.is_practice => "This game is practice, so it will not rank.",
        SaveState::Lost | SaveState::Recorded => "This run is out of lives, and offers a continue.",
        _ if save.is_unranked == Some(true) => "This game will not rank.",
        SaveState::Running => "This game stopped suddenly, so it will not rank.",
        _ if save.is_unranked.is_none() => "",
        SaveState::Stopped => "This game can still enter the high scores.",
        SaveState::Ended(_) => "This game has ended.",
    };
    let played = minutes(save.played);
    Card::new(save.id, picture, save.setup.name().to_uppercase())
        .note(format!("{kind}  {played}"))
        .group(if save.is_practice { "PRACTICE" } else { "" })
        .help(help)
}

fn cards(state: &AppState) -> Vec<Card<GameId>> {
    let mut saves = Vec::from_iter(&state.saves);
    saves.sort_by_key(|save| save.is_practice);
    saves.into_iter().map(|save| card(save, state)).collect()
}

pub(crate) fn saved_games() -> impl Screen {
    CardMenu {
        title: "Continue",
        confirm: "CONTINUE",
        cards,
        pick: |id, cx| cx.go_instead(Route::Resume(id)),
        grid: CardGrid::default(),
    }
}
