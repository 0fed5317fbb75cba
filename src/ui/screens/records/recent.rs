//! The latest games, whose replays are kept.

use crate::gfx::Role;
use crate::play::{GameId, seconds};
use crate::rules::Status;
use crate::ui::screens::menu_prompts;
use crate::ui::screens::viewer::ReplayLoader;
use crate::ui::widgets::{Menu, Prompt, Row};
use crate::ui::{AppState, Context, Message, Painter, Screen};

#[derive(Default)]
pub(super) struct RecentGames {
    menu: Menu,
    loader: ReplayLoader,
}

fn games(state: &AppState) -> Vec<Row<Option<GameId>>> {
    let rows = state.records.recent().iter().map(|game| {
        let (outcome, role) = match (game.run(), game.status) {
            (Some(run), _) => (format!("{} points", run.points), Role::Text),
            (None, Status::Won) => (format!("won {}", seconds(game.time)), Role::Good),
            (None, Status::Lost) => (format!("lost {}", seconds(game.time)), Role::Text),
            (None, Status::Playing) => (format!("left {}", seconds(game.time)), Role::TextDim),
        };
        Row::new(Some(game.id), game.table().title(&state.table_titles()))
            .note(outcome)
            .role(role)
            .help(game.date.to_string())
    });
    let none = state
        .records
        .recent()
        .is_empty()
        .then(|| Row::new(None, "No games yet"));
    rows.chain(none).collect()
}

impl Screen for RecentGames {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        self.loader.handle(&message, cx);
        if let Some(id) = self
            .menu
            .handle(&games(&cx.state), &message, cx)
            .and_then(|picked| picked.id)
        {
            self.loader.load(id, cx);
        }
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        self.menu
            .draw_page(painter, state, "Recent games", &games(state));
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        menu_prompts("WATCH")
    }
}
