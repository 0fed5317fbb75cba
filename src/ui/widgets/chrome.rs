//! Backdrops, bars and panels. Text always stands on a panel, so it reads in any theme.

use crate::gfx::{Icon, Rect, Role, font};
use crate::ui::{Align, Painter, World};

pub(crate) const HEADER: i32 = 32;
pub(crate) const FOOTER: i32 = 16;
const TITLE: i32 = 25;
const PADDING: i32 = 6;
const PAGE_WIDTH: i32 = 296;

pub(crate) fn backdrop(painter: &mut Painter, world: &World) {
    const SQUARE: i32 = 16;
    let screen = world.screen();
    painter.fill(screen, Role::Backdrop);
    // Counted from the middle, so that the pattern is symmetrical.
    let (columns, rows) = (screen.w / SQUARE / 2 + 1, screen.h / SQUARE / 2 + 1);
    for y in -rows..rows {
        for x in (-columns..columns).filter(|x| (x + y) % 2 == 0) {
            let square = Rect::new(x, y, 1, 1).scaled(SQUARE).moved(screen.centre());
            painter.fill(square, Role::Pattern);
        }
    }
}

/// A strip across the screen.
pub(crate) fn bar(painter: &mut Painter, mut rect: Rect) {
    painter.fill(rect.cut_top(1), Role::PanelLight);
    painter.fill(rect.cut_bottom(1), Role::PanelShade);
    painter.fill(rect, Role::Panel);
}

/// Returns the room inside.
pub(crate) fn panel(painter: &mut Painter, rect: Rect) -> Rect {
    painter.fill(rect, Role::Ink);
    painter.fill(rect.inset(1, 1), Role::Panel);
    painter.bevel(rect.inset(1, 1), 1, Role::PanelLight, Role::PanelShade);
    rect.inset(PADDING, PADDING)
}

/// A sunken area. Returns the room inside.
pub(crate) fn well(painter: &mut Painter, rect: Rect, floor: Role) -> Rect {
    painter.fill(rect, floor);
    painter.bevel(rect, 1, Role::PanelShade, Role::PanelLight);
    rect.inset(1, 1)
}

/// Returns the part that is filled.
pub(crate) fn meter(painter: &mut Painter, rect: Rect, share: f32, role: Role) -> Rect {
    let mut inside = well(painter, rect, Role::LedBack);
    let filled = inside.cut_left((inside.w as f32 * share.clamp(0.0, 1.0)).round() as i32);
    painter.fill(filled, role);
    filled
}

/// A titled screen with one panel. `height` is given the panel's inner width, and says how much
/// room the content would like. Returns the room that it gets.
pub(crate) fn page(
    painter: &mut Painter,
    world: &World,
    title: &str,
    height: impl FnOnce(i32) -> i32,
) -> Rect {
    backdrop(painter, world);
    let mut room = world.screen();
    room.cut_bottom(FOOTER);
    let top = room.cut_top(TITLE);
    bar(painter, top);
    painter.heading(&title.to_uppercase(), top.inset(4, 0), Role::Accent);

    let room = room.inset(2, 3);
    let width = room.w.min(PAGE_WIDTH);
    let height = room.h.min(height(width - 2 * PADDING) + 2 * PADDING);
    panel(painter, room.centred(width, height))
}

pub(crate) fn paragraph_height(text: &str, width: i32) -> i32 {
    font::wrap(text, width).len() as i32 * font::LINE
}

/// A sentence across the top of the screen, where it hides none of the board.
pub(crate) fn banner(painter: &mut Painter, world: &World, icon: Icon, text: &str, role: Role) {
    const ICON: i32 = 16;
    let screen = world.screen();
    let width = font::width(text).min(screen.w - ICON - 6).min(400);
    let height = paragraph_height(text, width).min(6 * font::LINE);
    let mut strip = Rect::new(0, 0, screen.w, HEADER.max(height + 3));
    painter.fill(strip.cut_bottom(1), role);
    painter.fill(strip, Role::Panel);
    let mut content = strip.centred(ICON + width, height);
    painter.icon(icon, content.cut_left(ICON).cut_left(ICON - 4), None);
    painter.paragraph(text, content, Align::Left, Role::Text);
}
