//! The saved games, as cards.

use crate::gfx::Sheet;
use crate::play::{Course, GameId, Input, NamedBoard, Setup, Step, expedition_label, minutes};
use crate::records::Save;
use crate::ui::screens::menu_prompts;
use crate::ui::widgets::{Card, Chooser, Picture, Prompt};
use crate::ui::{Context, Message, Painter, Route, Screen, World};

#[derive(Default)]
pub(crate) struct SavedGames {
    chooser: Chooser,
}

fn card(save: &Save) -> Card<GameId> {
    let game = &save.recording;
    let art = |name| Picture::Art(Sheet::Menu, name);
    let board = |it: &NamedBoard| Picture::Recipe(it.recipe.clone());
    let (picture, kind) = match &game.setup {
        Setup::Classic(it) => (board(it), "Classic".to_owned()),
        Setup::Fair(it) => (board(it), "Fair".to_owned()),
        Setup::NoGuess(it, _) => (board(it), "No guess".to_owned()),
        Setup::Daily(date) => (art("daily"), date.to_string()),
        Setup::Run(Course::Endless) => (art("endless"), "Endless run".to_owned()),
        Setup::Run(Course::Expedition { .. }) => (art("expedition"), "Saved run".to_owned()),
        Setup::Run(Course::Rehearsal { passed, .. }) => (
            art("practice"),
            expedition_label((*passed).into()).unwrap_or_default(),
        ),
    };
    let first_move = game.steps.iter().find(|step| step.input.is_a_move());
    let played = minutes(game.length - first_move.map_or(0, |step| step.at));
    let is_unranked = |step: &Step| matches!(step.input, Input::Unrank(_) | Input::Continue);
    let help = match save.clean {
        _ if game.is_practice => "This game is practice, so it will not rank.",
        _ if game.steps.iter().any(is_unranked) => "This game will not rank.",
        false => "This game stopped suddenly, so it will not rank.",
        true => "This game can still enter the high scores.",
    };
    Card::new(game.id, picture, game.setup.name().to_uppercase())
        .note(format!("{kind}  {played}"))
        .group(if game.is_practice { "PRACTICE" } else { "" })
        .help(help)
}

fn cards(world: &World) -> Vec<Card<GameId>> {
    let mut saves = Vec::from_iter(&world.saves);
    saves.sort_by_key(|save| save.recording.is_practice);
    saves.into_iter().map(card).collect()
}

impl Screen for SavedGames {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if matches!(message, Message::Tick) {
            return;
        }
        if let Some(id) = self.chooser.handle(&cards(&cx.world), &message, cx) {
            cx.go_instead(Route::Resume(id));
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        self.chooser
            .draw_page(painter, world, "Continue", &cards(world));
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        menu_prompts("CONTINUE")
    }
}
