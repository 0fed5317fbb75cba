//! The settings screens. Every change goes to the player's config file.

mod adjustment;
mod bindings;
mod capture;
mod editor;
mod groups;
mod labels;
mod pad_setup;
mod setting_list;

pub(super) use editor::Editor;
pub(super) use labels::{action_label, buttons_label};
pub(crate) use pad_setup::PadSetup;

use strum::VariantArray;

use super::dialogs::mistakes::{self, Mistakes};
use super::menu_prompts;
use crate::config::Difficulty;
use crate::gfx::Role;
use crate::ui::widgets::{Menu, Prompt, Row};
use crate::ui::{AppState, Context, Message, Painter, Screen};
use bindings::{BINDING_LISTS, BindingList, Rebinding};
use groups::SettingGroup;
use setting_list::SettingList;

#[derive(Default)]
pub(super) struct Settings {
    menu: Menu,
}

#[derive(Clone, Debug)]
enum SettingsItem {
    Group(SettingGroup),
    Buttons(&'static BindingList),
    NewDifficulty,
    Difficulty(Difficulty),
    Mistakes,
}

pub(super) fn config_location(state: &AppState) -> String {
    match &state.config_path {
        Some(path) => format!("Config: {path}"),
        None => "There is no home folder to keep a config in.".to_owned(),
    }
}

fn rows(state: &AppState) -> Vec<Row<SettingsItem>> {
    let mut rows: Vec<_> = SettingGroup::VARIANTS
        .iter()
        .map(|&group| Row::new(SettingsItem::Group(group), group.title()))
        .collect();
    let lists = BINDING_LISTS.iter();
    rows.extend(lists.map(|list| Row::new(SettingsItem::Buttons(list), list.title)));
    rows.push(Row::new(SettingsItem::NewDifficulty, "NEW DIFFICULTY"));
    let custom = state
        .config()
        .difficulties
        .iter()
        .filter(|difficulty| difficulty.custom);
    rows.extend(custom.map(|difficulty| {
        let label = format!("EDIT {}", difficulty.name.to_uppercase());
        Row::new(SettingsItem::Difficulty(difficulty.clone()), label)
    }));
    let mistakes = mistakes::label(state).map(|label| Row::new(SettingsItem::Mistakes, label));
    rows.splice(..0, mistakes.map(|row| row.role(Role::Danger)));
    rows.into_iter()
        .map(|row| row.help(config_location(state)))
        .collect()
}

impl Screen for Settings {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        match self
            .menu
            .handle(&rows(&cx.state), &message, cx)
            .map(|picked| picked.id)
        {
            Some(SettingsItem::Group(group)) => cx.open(SettingList::new(group)),
            Some(SettingsItem::Buttons(list)) => cx.open(Rebinding::new(list)),
            Some(SettingsItem::NewDifficulty) => cx.open(Editor::new(&cx.state)),
            Some(SettingsItem::Difficulty(difficulty)) => cx.open(Editor::on(difficulty)),
            Some(SettingsItem::Mistakes) => cx.open(Mistakes::default()),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        self.menu
            .draw_page(painter, state, "Settings", &rows(state));
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        menu_prompts("SELECT")
    }
}
