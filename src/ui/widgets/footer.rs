//! Names the controls that work now, as the device in the player's hands labels them.

use super::{FOOTER, bar};
use crate::gfx::{Icon, Rect, Role, font};
use crate::input::{Action, PadButton};
use crate::play::Device;
use crate::ui::{Align, Painter, Target, World};

/// `Left` stands for both horizontal directions, `Up` or `Down` for both vertical ones, and
/// `Right` for all four.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prompt(pub(crate) Action, pub(crate) &'static str);

enum Glyph {
    Icon(Icon, Option<Role>),
    Cap(String),
    Round(String, Role),
}

const GAP: i32 = 3;
const SPACING: i32 = 7;
const GLYPH_HEIGHT: i32 = 11;

pub(crate) fn footer(painter: &mut Painter, world: &World, prompts: &[Prompt]) {
    let strip = world.screen().cut_bottom(FOOTER);
    bar(painter, strip);

    let mut items: Vec<_> = prompts
        .iter()
        .filter_map(|&Prompt(action, label)| {
            let glyph = glyph(world, action)?;
            let width = glyph.width() + GAP + font::width(label);
            Some((action, glyph, label, width))
        })
        .collect();
    let used = |items: &[(_, _, _, i32)]| items.iter().map(|item| item.3).sum::<i32>();
    // The last prompt is the way out, so those before it give way.
    while items.len() > 1 && used(&items) + SPACING * items.len() as i32 > strip.w {
        items.remove(items.len() - 2);
    }

    let count = items.len() as i32;
    let spacing = ((strip.w - used(&items)) / count.max(1)).min(4 * SPACING);
    let mut row = strip.centred(used(&items) + spacing * count, strip.h);
    for (action, glyph, label, width) in items {
        let cell = row.cut_left(width + spacing);
        let target = Target::Action(action);
        if !aims_at_a_cell(action) && action.direction().is_none() {
            painter.hotspot(cell, target);
        }
        let mut content = cell.centred(width, GLYPH_HEIGHT);
        content.y += 1;
        glyph.draw(painter, content.cut_left(glyph.width()));
        let role = if world.pressed == Some(target) {
            Role::Accent
        } else {
            Role::Text
        };
        painter.text(label, content, Align::Right, role);
    }
    if let Some((text, role)) = painter.call_out.take() {
        painter.fill(strip, role);
        painter.text(&text, strip, Align::Centre, Role::Panel);
    }
}

fn aims_at_a_cell(action: Action) -> bool {
    matches!(action, Action::Dig | Action::Flag | Action::Chord)
}

fn glyph(world: &World, action: Action) -> Option<Glyph> {
    let config = world.config();
    let dpad = Glyph::Icon(Icon::Dpad, Some(Role::TextDim));
    let pointer = Glyph::Icon(Icon::Pointer, None);
    let cap = |text: &str| Glyph::Cap(text.to_owned());
    Some(match (world.device, action) {
        (Device::Mouse, Action::Dig) => Glyph::Icon(Icon::LeftButton, None),
        (Device::Mouse, Action::Flag) => Glyph::Icon(Icon::RightButton, None),
        (Device::Touch, Action::Dig) => cap("TAP"),
        (Device::Touch, Action::Flag) => cap("HOLD"),
        (Device::Touch, _) if action.direction().is_some() => return None,
        (Device::Touch, _) => Glyph::Icon(Icon::Touch, Some(Role::TextDim)),
        (Device::Pad, _) if action.direction().is_some() => dpad,
        (_, Action::Left) => cap("◀ ▶"),
        (_, Action::Right) => cap("◀▲▼▶"),
        (_, Action::Up | Action::Down) => cap("▲▼"),
        (Device::Pad, _) => {
            let button = world.swapped(*config.pad.buttons(action).first()?);
            match button {
                PadButton::A => Glyph::Round(button.short_name(), Role::Good),
                PadButton::B => Glyph::Round(button.short_name(), Role::Danger),
                PadButton::X => Glyph::Round(button.short_name(), Role::One),
                PadButton::Y => Glyph::Round(button.short_name(), Role::Accent),
                _ => Glyph::Cap(button.short_name()),
            }
        }
        (device, _) => match config.keys.buttons(action).first() {
            Some(&key) => Glyph::Cap(world.key_label(key)),
            None if device == Device::Mouse => pointer,
            None => return None,
        },
    })
}

impl Glyph {
    fn width(&self) -> i32 {
        match self {
            Glyph::Icon(..) => 11,
            Glyph::Cap(text) => font::width(text) + 4,
            Glyph::Round(..) => 12,
        }
    }

    fn draw(&self, painter: &mut Painter, rect: Rect) {
        match self {
            Glyph::Icon(icon, tint) => painter.icon(*icon, rect, *tint),
            Glyph::Cap(text) => {
                painter.fill(rect.inset(1, 0), Role::TextDim);
                painter.fill(rect.inset(0, 1), Role::TextDim);
                painter.text(text, rect, Align::Centre, Role::Panel);
            }
            Glyph::Round(text, role) => {
                painter.icon(Icon::RoundButton, rect, Some(*role));
                painter.text(text, rect, Align::Centre, Role::Panel);
            }
        }
    }
}
