//! The badges that are drawn on covered cells. Each has its own shape as well as its own colour.

use crate::gfx::{Rect, Role};
use crate::ui::Painter;

pub(super) struct Badge([&'static str; 5], Role);

pub(super) const MINE: Badge = Badge(["#...#", ".#.#.", "..#..", ".#.#.", "#...#"], Role::Danger);
pub(super) const SAFE: Badge = Badge([".###.", "#...#", "#...#", "#...#", ".###."], Role::Good);
pub(super) const ASKED: Badge = Badge([".###.", "#...#", "..##.", ".....", "..#.."], Role::Accent);

impl Badge {
    /// The painter must be drawing in pixels.
    pub(super) fn draw(&self, painter: &mut Painter, cell: Rect) {
        let Self(rows, role) = *self;
        let dot = (cell.w / 10).max(1);
        let glyph = cell.centred(5 * dot, 5 * dot);
        // Every theme's colours for text stand out on its panels.
        painter.fill(glyph.inset(-dot, -dot), Role::Panel);
        for (row, y) in rows.iter().zip(0..) {
            for (x, _) in row.match_indices('#') {
                let (x, y) = (glyph.x + x as i32 * dot, glyph.y + y * dot);
                painter.fill(Rect::new(x, y, dot, dot), role);
            }
        }
    }
}
