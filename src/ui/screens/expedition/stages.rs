//! The stages that have been reached, to be practised one at a time.

use crate::play::{Course, GoalKind, Plan, Setup, Stage, expedition_label, expedition_stages};
use crate::ui::scene::{biome_of, boss_of};
use crate::ui::screens::card_menu::CardMenu;
use crate::ui::widgets::{Card, CardGrid, Picture};
use crate::ui::{AppState, Route, Screen};

fn cards(state: &AppState) -> Vec<Card<Course>> {
    let progress = state.records.progress();
    let card = |passed: u8, stage: &Stage, is_harder| {
        let biome = biome_of(stage.world);
        let picture = match stage.goal {
            GoalKind::Boss => Picture::Art(boss_of(biome), "portrait"),
            _ => Picture::Art(biome.sheet(), "card"),
        };
        let stars = progress.stars(passed.into(), is_harder);
        let label = expedition_label(passed.into()).unwrap_or_default();
        Card::new(
            Course::SingleStage { passed, is_harder },
            picture,
            stage.name.to_uppercase(),
        )
        .note(if is_harder {
            format!("{label}, harder")
        } else {
            label
        })
        .best(stars.checked_sub(1).map(|more| "★".repeat(more.into())))
        .help("One star for clearing it, one for making no mistake, and one for a triple.")
        .group(&biome.scenery().name)
    };
    let reached = expedition_stages()
        .iter()
        .zip(0..)
        .take(progress.passed as usize + 1);
    reached
        .filter(|(stage, _)| stage.goal != GoalKind::Bonus)
        .flat_map(|(stage, passed)| {
            let harder = stage.harder.as_ref().map(|it| card(passed, it, true));
            [card(passed, stage, false)].into_iter().chain(harder)
        })
        .collect()
}

pub(crate) fn stage_menu() -> impl Screen {
    CardMenu {
        title: "Stages",
        confirm: "PRACTISE",
        cards,
        pick: |course, cx| cx.go(Route::Play(Plan::Fresh(Setup::Run(course)))),
        grid: CardGrid::default(),
    }
}
