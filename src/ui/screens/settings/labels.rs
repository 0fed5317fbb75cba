//! What actions and their buttons are called on screen.

use crate::config::Config;
use crate::input::Action;
use crate::play::Device;
use crate::ui::AppState;

pub(in crate::ui::screens) fn action_label(action: Action) -> &'static str {
    match action {
        Action::Up => "Up",
        Action::Down => "Down",
        Action::Left => "Left",
        Action::Right => "Right",
        Action::Dig => "Dig",
        Action::Flag => "Flag",
        Action::Chord => "Chord",
        Action::Swap => "Swap dig and flag",
        Action::Jump => "Next number",
        Action::JumpBack => "Previous number",
        Action::Undo => "Undo",
        Action::Pencil => "Puzzle pencil",
        Action::Hint => "Hint",
        Action::Odds => "Odds",
        Action::ZoomIn => "Zoom in",
        Action::ZoomOut => "Zoom out",
        Action::Pause => "Pause",
        Action::Restart => "New game",
        Action::Confirm => "Menu: select",
        Action::Back => "Menu: back",
        Action::Fullscreen => "Fullscreen",
        Action::Mute => "Mute",
        Action::Quit => "Quit",
    }
}

/// The buttons that `config` gives an action on one device, if it has any.
pub(in crate::ui::screens) fn buttons_label(
    state: &AppState,
    config: &Config,
    action: Action,
    device: Device,
) -> Option<String> {
    let names: Vec<String> = match device {
        Device::Pad => (config.pad.buttons(action).iter())
            .map(|button| button.short_name())
            .collect(),
        Device::Keys => (config.keys.buttons(action).iter())
            .map(|&key| state.key_label(key))
            .collect(),
        Device::Mouse => (config.mouse.buttons(action).iter())
            .map(|button| button.short_name())
            .collect(),
        Device::Touch => Vec::new(),
    };
    (!names.is_empty()).then(|| names.join(", "))
}
