//! A plain board in miniature. All are drawn to one scale, so a bigger board looks bigger.

use crate::gfx::{Point, Rect, Role};
use crate::grid::Size;
use crate::ui::Painter;

/// A board of this many rows fills the picture's height.
const FULL_HEIGHT: i32 = 20;

pub(super) fn draw(painter: &mut Painter, size: Size, rect: Rect) {
    let cell = if rect.h > 30 { 4 } else { 3 };
    let (room, size) = (
        Point::new(rect.w / cell, rect.h / cell),
        Point::new(size.width().into(), size.height().into()),
    );
    let share = [(room.y, FULL_HEIGHT), (room.x, size.x), (room.y, size.y)]
        .map(|(room, wanted)| room as f32 / wanted as f32)
        .into_iter()
        .fold(1.0, f32::min);
    let [columns, rows] =
        [size.x, size.y].map(|side| ((side as f32 * share).round() as i32).max(1));
    let board = rect.centred(columns * cell - 1, rows * cell - 1);
    let corner = board.corner();
    painter.fill(board.inset(-1, -1), Role::TileShade);

    // An opening lies a little to the left of the middle.
    let is_open = |x: i32, y: i32| {
        let across = (x as f32 + 0.5) / columns as f32 - 0.4;
        let down = (y as f32 + 0.5) / rows as f32 - 0.5;
        across.hypot(down) < 0.26 + 0.03 * (x * y % 3) as f32
    };
    for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
        let face = Rect::at(
            corner + Point::new(x, y) * cell,
            Point::new(cell - 1, cell - 1),
        );
        let around = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        let open_sides = around
            .iter()
            .filter(|(dx, dy)| is_open(x + dx, y + dy))
            .count();
        if is_open(x, y) {
            painter.fill(
                Rect {
                    w: cell,
                    h: cell,
                    ..face
                },
                Role::Floor,
            );
            if open_sides < around.len() {
                let number = 1 + ((x + 2 * y) % 3) as u8;
                painter.fill(face.centred(cell - 2, cell - 2), Role::of_number(number));
            }
        } else if open_sides > 0 && (x + y) % 3 == 0 {
            painter.fill(face, Role::Flag);
        } else {
            painter.fill(face, Role::Tile);
            painter.fill(Rect { h: 1, ..face }, Role::TileLight);
        }
    }
}
