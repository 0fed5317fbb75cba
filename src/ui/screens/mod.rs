//! One file, or one folder, for each screen.

mod attract;
mod daily;
mod dialog;
mod difficulties;
mod entry;
mod game;
mod help;
mod lessons;
mod pad_setup;
mod pause;
mod records;
mod router;
mod saves;
mod scores;
mod settings;
mod stats;
mod title;
mod viewer;

pub(crate) use pad_setup::PadSetup;
pub(crate) use router::screen_for;

use super::widgets::Prompt;
use crate::input::Action;

fn menu_prompts(confirm: &'static str) -> Vec<Prompt> {
    vec![
        Prompt(Action::Confirm, confirm),
        Prompt(Action::Back, "BACK"),
    ]
}
