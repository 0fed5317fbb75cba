//! Asks before a new game takes a saved one's place.

use crate::play::Plan;
use crate::records::{Save, SaveSummary, Table};
use crate::ui::screens::dialogs::dialog::Dialog;
use crate::ui::screens::game;
use crate::ui::{AppState, Route};

fn title(game: &SaveSummary, state: &AppState) -> String {
    if game.is_practice {
        return format!("{} practice", game.setup.name());
    }
    match game.setup.board() {
        Some(_) => Table::of(&game.setup, state.device).title(&state.table_titles()),
        None => game.setup.name().to_owned(),
    }
}

/// What must be asked before a new game starts, if anything.
pub(crate) fn question(plan: &Plan, state: &AppState) -> Option<Dialog> {
    let (setup, is_practice) = game::kind_of(plan, state);
    let mut saves = state.saves.iter();
    let (save, why) = match saves.find(|save| save.is_like(&setup, is_practice)) {
        Some(save) if state.unsaved.contains(&save.id) => {
            (save, "You have an unsaved game of".to_owned())
        }
        Some(save) => (save, "You have a saved game of".to_owned()),
        None => {
            let why = format!(
                "There is room for {} saved games. The oldest is",
                Save::MOST
            );
            (
                state
                    .saves
                    .last()
                    .filter(|_| state.saves.len() >= Save::MOST)?,
                why,
            )
        }
    };
    let id = save.id;
    let dialog = Dialog::new("Saved game", format!("{why} {}.", title(save, state)))
        .route("CONTINUE IT", Route::Resume(id))
        .route("GIVE IT UP AND PLAY", Route::Replace(id, plan.clone()));
    Some(dialog.or("BACK"))
}
