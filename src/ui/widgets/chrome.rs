//! Backdrops, bars and panels. Text always stands on a panel, so it reads in any theme.

use crate::gfx::{Icon, Point, Rect, Role, Sprite, TileSet, font};
use crate::rules::Tile;
use crate::ui::{Align, Painter, World};

pub(crate) const HEADER: i32 = 32;
pub(crate) const FOOTER: i32 = 16;
const TITLE: i32 = 25;
const PADDING: i32 = 6;
const PAGE_WIDTH: i32 = 296;

/// Flags and mines in the pattern would distract from a board, so they are optional.
pub(crate) fn backdrop(painter: &mut Painter, world: &World, is_marked: bool) {
    const SQUARE: i32 = 16;
    let screen = world.screen();
    painter.fill(screen, Role::Backdrop);
    // Counted from the middle, so that the pattern is symmetrical.
    let (columns, rows) = (screen.w / SQUARE / 2 + 1, screen.h / SQUARE / 2 + 1);
    for y in -rows..rows {
        for x in (-columns..columns).filter(|x| (x + y) % 2 == 0) {
            let square = Rect::new(x, y, 1, 1).scaled(SQUARE).moved(screen.centre());
            painter.fill(square, Role::Pattern);
            let marks = [Icon::FlagMark, Icon::MineMark];
            if let Some(&mark) = marks
                .get((7 * x + 3 * y).rem_euclid(22) as usize / 2)
                .filter(|_| is_marked)
            {
                painter.icon(mark, square, Some(Role::Backdrop));
            }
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
    backdrop(painter, world, true);
    let mut room = world.screen();
    room.cut_bottom(FOOTER);
    let top = room.cut_top(TITLE);
    bar(painter, top);
    nameplate(painter, &title.to_uppercase(), top.inset(4, 0));

    let room = room.inset(2, 3);
    let width = room.w.min(PAGE_WIDTH);
    let height = room.h.min(height(width - 2 * PADDING) + 2 * PADDING);
    panel(painter, room.centred(width, height))
}

/// The title between two rows of tiles, as many as there is room for.
fn nameplate(painter: &mut Painter, title: &str, strip: Rect) {
    const TILES: [Tile; 2] = [Tile::Flag, Tile::Covered];
    painter.heading(title, strip, Role::Accent);
    let side = TileSet::Large.side();
    let half = font::width(title) + 8;
    let fit = ((strip.w / 2 - half) / side).max(0);
    for (tile, place) in TILES.into_iter().zip(0..fit) {
        for x in [-half - (place + 1) * side, half + place * side] {
            let at = strip.centre() + Point::new(x, -side / 2);
            painter.sprite(Sprite::Tile(TileSet::Large, tile), at, 1, None);
        }
    }
}

pub(crate) fn paragraph_height(text: &str, width: i32) -> i32 {
    font::wrap(text, width).len() as i32 * font::LINE
}

/// A sentence across the top of the screen, where it hides none of the board.
pub(crate) fn banner(painter: &mut Painter, world: &World, icon: Icon, text: &str, role: Role) {
    const ICON: i32 = 16;
    let screen = world.screen();
    let width = font::width(text).min(screen.w - ICON - 8).min(400);
    let height = paragraph_height(text, width).min(6 * font::LINE);
    let mut strip = Rect::new(0, 0, screen.w, HEADER.max(height + 3));
    painter.fill(strip.cut_bottom(1), role);
    painter.cover(strip, Role::Panel);
    let mut content = strip.centred(ICON + width, height);
    painter.icon(icon, content.cut_left(ICON).cut_left(ICON - 4), None);
    painter.paragraph(text, content, Align::Left, Role::Text);
}
