//! What surrounds the cells: a frame, a line that follows the board's outline, or a world's posts.
//! All lengths are in pixels.

use super::layout::{BoardLayout, FRAME};
use crate::gfx::{Biome, Point, Role, Sprite};
use crate::grid::{Pos, Shape};
use crate::ui::Painter;

pub(super) fn frame(painter: &mut Painter, layout: &BoardLayout) {
    let unit = layout.unit;
    let ring = |distance: i32| layout.viewport.inset(-distance * unit, -distance * unit);
    painter.outline(ring(FRAME), unit, Role::Ink);
    painter.bevel(ring(3), unit, Role::PanelLight, Role::PanelShade);
    painter.outline(ring(2), unit, Role::Panel);
    painter.bevel(ring(1), unit, Role::PanelShade, Role::PanelLight);
}

/// Lines the outer edge of the cells and of each hole. The tiles are drawn afterwards, and hide
/// what falls inside the board.
pub(super) fn contour(painter: &mut Painter, shape: &Shape, layout: &BoardLayout) {
    let is_cell = |x, y| shape.size().at(x, y).is_some_and(|pos| shape.contains(pos));
    let is_on_an_edge = |&pos: &Pos| {
        let (x, y) = (i32::from(pos.x), i32::from(pos.y));
        shape.contains(pos) && !(0..9).all(|near| is_cell(x + near % 3 - 1, y + near / 3 - 1))
    };
    let edge = Vec::from_iter(layout.visible().filter(is_on_an_edge));
    for (growth, role) in [(3, Role::Ink), (2, Role::TextDim), (1, Role::PanelShade)] {
        for &pos in &edge {
            layout.cell_shape(pos).grown(growth).outline(painter, role);
        }
    }
}

pub(super) fn posts(painter: &mut Painter, biome: Biome, layout: &BoardLayout) {
    let (post, unit) = (Sprite::Art(biome.sheet().still("post", 0)), layout.unit);
    let outer = layout.viewport.inset(-FRAME * unit, -unit);
    painter.clip(Some(outer));
    for y in (outer.y..outer.bottom()).step_by((post.size().y * unit) as usize) {
        for x in [outer.x, layout.viewport.right()] {
            painter.sprite(post, Point::new(x, y), unit, None);
        }
    }
    painter.clip(None);
}

/// A green start on the left of a crossing, and a chequered finish on its right.
pub(super) fn banks(painter: &mut Painter, layout: &BoardLayout) {
    let unit = layout.unit;
    let mut banks = layout.viewport.inset(-FRAME * unit, 0);
    painter.fill(banks.cut_left(FRAME * unit), Role::Good);
    let mut finish = banks.cut_right(FRAME * unit);
    let mut checks = [Role::Shine, Role::Ink];
    while !finish.is_empty() {
        let mut row = finish.cut_top(finish.h.min(2 * unit));
        painter.fill(row.cut_left(2 * unit), checks[0]);
        painter.fill(row, checks[1]);
        checks.reverse();
    }
}
