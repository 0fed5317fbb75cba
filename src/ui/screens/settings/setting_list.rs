//! One group of settings, each stepped through its values.

use super::adjustment::Adjustment;
use super::groups::{Setting, SettingGroup};
use crate::gfx::Role;
use crate::input::Action;
use crate::ui::widgets::{Menu, Prompt, Row};
use crate::ui::{AppState, Context, Message, Painter, Screen};

const OVERRULED: &str = "This counts as off while Tournament is on.";

pub(super) struct SettingList {
    group: SettingGroup,
    menu: Menu,
}

impl SettingList {
    pub(super) fn new(group: SettingGroup) -> Self {
        Self {
            group,
            menu: Menu::default(),
        }
    }

    fn rows(&self, state: &AppState) -> Vec<Row<&'static Setting>> {
        let mut config = state.config_in_force();
        let mut played = config.clone();
        played.game = played.game.in_force();
        let row = |setting: &'static Setting| {
            let value = (setting.step)(&mut config, Adjustment::Stay);
            let is_overruled = value != (setting.step)(&mut played, Adjustment::Stay);
            let row = Row::new(setting, setting.label).choice(value);
            match is_overruled {
                true => row.role(Role::TextDim).help(OVERRULED),
                false => row.help(setting.help),
            }
        };
        self.group.settings().iter().map(row).collect()
    }
}

impl Screen for SettingList {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if matches!(message, Message::Direction(direction) if direction.dy == 0 && direction.repeats > 0)
        {
            // Each change is a write to the config, so holding a direction makes just one.
            return;
        }
        if let Some(picked) = self.menu.handle(&self.rows(&cx.state), &message, cx) {
            let by = Adjustment::by(picked.step);
            cx.change(|config| _ = (picked.id.step)(config, by));
        }
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        self.menu
            .draw_page(painter, state, self.group.title(), &self.rows(state));
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        vec![Prompt(Action::Left, "CHANGE"), Prompt(Action::Back, "BACK")]
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::config;

    #[test]
    fn every_setting_changes_what_it_shows_and_comes_round_again() {
        let mut cx = Context::new(
            AppState::new(config::load(b""), jiff::civil::date(2026, 1, 1)),
            0,
        );
        for setting in SettingGroup::VARIANTS
            .iter()
            .flat_map(|group| group.settings())
        {
            let shown =
                |state: &AppState| (setting.step)(&mut state.config_in_force(), Adjustment::Stay);
            let first = shown(&cx.state);
            let presses = (1..=11).find(|_| {
                cx.change(|config| _ = (setting.step)(config, Adjustment::Cycle));
                shown(&cx.state) == first
            });
            assert!(presses > Some(1), "{}", setting.label);
            assert_eq!(cx.state.mistake_notice(), None);
        }
    }
}
