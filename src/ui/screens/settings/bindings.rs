//! Changing which keys, pad buttons or mouse buttons do what.

use strum::VariantArray;

use super::capture::ButtonCapture;
use super::labels::{action_label, buttons_label};
use crate::config::Edit;
use crate::gfx::Role;
use crate::input::{Action, Button, MouseButton};
use crate::play::Device;
use crate::ui::screens::dialogs::dialog::{Confirmed, Dialog};
use crate::ui::widgets::{Menu, Prompt, Row};
use crate::ui::{AppState, Context, Message, Painter, Screen};

pub(super) struct Rebinding {
    list: &'static BindingList,
    menu: Menu,
}

#[derive(Clone, Copy, Debug)]
enum BindingItem {
    Action(Action),
    Reset,
}

/// One device's list of actions.
#[derive(Debug)]
pub(super) struct BindingList {
    pub(super) title: &'static str,
    device: Device,
    actions: &'static [Action],
    reset: Edit,
}

pub(super) static BINDING_LISTS: [BindingList; 3] = [
    BindingList {
        title: "KEYS",
        device: Device::Keys,
        actions: Action::VARIANTS,
        reset: Edit::ResetKeys,
    },
    BindingList {
        title: "PAD BUTTONS",
        device: Device::Pad,
        actions: Action::VARIANTS,
        reset: Edit::ResetPad,
    },
    BindingList {
        title: "MOUSE BUTTONS",
        device: Device::Mouse,
        actions: MouseButton::ACTIONS,
        reset: Edit::ResetMouse,
    },
];

impl Rebinding {
    pub(super) fn new(list: &'static BindingList) -> Self {
        Self {
            list,
            menu: Menu::default(),
        }
    }

    fn rows(&self, state: &AppState) -> Vec<Row<BindingItem>> {
        let row = |&action| {
            let buttons = buttons_label(state, state.config(), action, self.list.device);
            Row::new(BindingItem::Action(action), action_label(action))
                .note(buttons.as_deref().unwrap_or("none"))
        };
        let reset = Row::new(BindingItem::Reset, "Reset them all")
            .role(Role::Danger)
            .pinned();
        self.list.actions.iter().map(row).chain([reset]).collect()
    }

    fn capture(&self, action: Action, keep_others: bool, cx: &mut Context) {
        cx.open(ButtonCapture::new(
            action,
            self.list.device,
            keep_others,
            &cx.state,
        ));
    }
}

impl Screen for Rebinding {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let rows = self.rows(&cx.state);
        match (&message, self.menu.current(&rows)) {
            (Message::Action(Action::Jump), Some(&BindingItem::Action(action))) => {
                self.capture(action, true, cx)
            }
            _ if matches!(message.reply(), Some(Confirmed)) => cx.edit(self.list.reset.clone()),
            _ => match self
                .menu
                .handle(&rows, &message, cx)
                .map(|picked| picked.id)
            {
                Some(BindingItem::Action(action)) => self.capture(action, false, cx),
                Some(BindingItem::Reset) => {
                    let dialog =
                        Dialog::new("Reset?", "Every action goes back to its usual buttons.");
                    cx.open(dialog.or("KEEP MINE").option("RESET", Confirmed));
                }
                None => {}
            },
        }
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        self.menu
            .draw_page(painter, state, self.list.title, &self.rows(state));
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        vec![
            Prompt(Action::Confirm, "SET"),
            Prompt(Action::Jump, "ADD"),
            Prompt(Action::Back, "BACK"),
        ]
    }
}
