//! The whole board in small, beside the view, when only part of it shows.

use super::layout::BoardLayout;
use crate::gfx::{Point, Rect, Role};
use crate::rules::{Game, Tile};
use crate::ui::Painter;

/// Samples one cell for each dot, so its cost does not grow with the board.
pub(super) fn draw(painter: &mut Painter, game: &Game, layout: &BoardLayout) {
    let Some(map) = layout.minimap else { return };
    let unit = layout.unit;
    let cells = Point::new(layout.size.width().into(), layout.size.height().into());
    let dots = Point::new(map.w / unit, map.h / unit);
    let half_columns = 2 * cells.x + i32::from(layout.zoom.is_hex());
    let on_map = |rect: Rect| rect.scaled(unit).moved(map.corner());

    painter.fill(map.inset(-2 * unit, -2 * unit), Role::Ink);
    painter.outline(map.inset(-unit, -unit), unit, Role::PanelLight);
    for y in 0..dots.y {
        let row = y * cells.y / dots.y;
        let indent = i32::from(layout.zoom.is_hex()) * (row % 2);
        let roles: Vec<Role> = (0..dots.x)
            .map(|x| (x * half_columns / dots.x - indent).div_euclid(2))
            .map(|column| layout.size.at(column, row))
            .map(|pos| match pos.map_or(Tile::Hole, |pos| game.tile(pos)) {
                Tile::Number(_) | Tile::Hidden => Role::TileLight,
                Tile::Hole => Role::Ink,
                Tile::Flag => Role::Flag,
                Tile::Mine | Tile::Exploded | Tile::WrongFlag => Role::Blast,
                Tile::Covered | Tile::Question => Role::TileShade,
            })
            .collect();
        let mut line = Rect::new(0, y, dots.x, 1);
        for run in roles.chunk_by(|a, b| a == b) {
            painter.fill(on_map(line.cut_left(run.len() as i32)), run[0]);
        }
    }

    let dot = |point| {
        let pos = layout.nearest(point);
        Point::new(
            i32::from(pos.x) * dots.x / cells.x,
            i32::from(pos.y) * dots.y / cells.y,
        )
    };
    let first = dot(layout.viewport.corner());
    let last = dot(layout.viewport.corner() + layout.viewport.size());
    let view = Rect::at(first, last - first + Point::new(1, 1));
    painter.outline(on_map(view.inset(-2, -2)), unit, Role::Ink);
    painter.outline(on_map(view.inset(-1, -1)), unit, Role::Face);
}
