//! What surrounds the cells: a frame, a line that follows the board's outline, or a world's posts.
//! All lengths are in pixels.

use super::layout::{BoardLayout, FRAME};
use crate::gfx::{Land, Point, Role, Sprite};
use crate::rules::{Game, Tile};
use crate::ui::Painter;

pub(super) fn frame(painter: &mut Painter, layout: &BoardLayout) {
    let unit = layout.unit;
    let ring = |distance: i32| layout.viewport.inset(-distance * unit, -distance * unit);
    painter.outline(ring(FRAME), unit, Role::Ink);
    painter.bevel(ring(3), unit, Role::PanelLight, Role::PanelShade);
    painter.outline(ring(2), unit, Role::Panel);
    painter.bevel(ring(1), unit, Role::PanelShade, Role::PanelLight);
}

/// Lines the outer edge of the cells and each hole, with a dot for each role, from the outside in.
/// The tiles are drawn afterwards, and hide what falls inside the board.
pub(super) fn contour(painter: &mut Painter, game: &Game, layout: &BoardLayout, roles: &[Role]) {
    let is_cell = |cell: Point| layout.shows(cell) && game.tile(layout.wrapped(cell)) != Tile::Hole;
    let is_inland = |cell: Point| (0..9).all(|n| is_cell(cell + Point::new(n % 3 - 1, n / 3 - 1)));
    let shore = layout.visible_with_rim();
    let shore = Vec::from_iter(shore.filter(|&cell| is_cell(cell) && !is_inland(cell)));
    for (&role, growth) in roles.iter().zip((1..=roles.len() as i32).rev()) {
        for &cell in &shore {
            let shape = layout.silhouette_of(cell).grown(growth);
            shape.outline(painter, role);
        }
    }
}

pub(super) fn posts(painter: &mut Painter, land: Land, layout: &BoardLayout) {
    let (post, unit) = (Sprite::Art(land.sheet().still("post", 0)), layout.unit);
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
