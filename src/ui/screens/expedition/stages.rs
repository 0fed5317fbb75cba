//! The stages that have been reached, to be practised one at a time.

use crate::play::{Course, GoalKind, Plan, Setup, Stage, expedition_label, expedition_stages};
use crate::ui::scene::{biome_of, boss_of};
use crate::ui::screens::menu_prompts;
use crate::ui::widgets::{Card, CardGrid, Picture, Prompt};
use crate::ui::{AppState, Context, Message, Painter, Route, Screen};

#[derive(Default)]
pub(crate) struct Stages {
    grid: CardGrid,
}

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

impl Screen for Stages {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if matches!(message, Message::Tick) {
            return;
        }
        if let Some(course) = self.grid.handle(&cards(&cx.state), &message, cx) {
            cx.go(Route::Play(Plan::Fresh(Setup::Run(course))));
        }
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        self.grid.draw_page(painter, state, "Stages", &cards(state));
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        menu_prompts("PRACTISE")
    }
}
