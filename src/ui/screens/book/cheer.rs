//! The sapper comes up beside a solved puzzle, and cheers.

use crate::gfx::{Point, Rect, Sheet};
use crate::play::{Millis, ticks_in};
use crate::ui::{AppState, Painter};

/// After this long the picture rests.
pub(super) const LENGTH: Millis = 1_600;
const RISE: Millis = 200;
const SAPPER: Point = Point::new(52, 52);

pub(super) fn draw(painter: &mut Painter, state: &AppState, area: Rect, age: Millis) {
    let age = match state.config().display.effects {
        true => age.min(LENGTH),
        false => LENGTH,
    };
    let zoom = if state.is_roomy() { 2 } else { 1 };
    let size = SAPPER * zoom;
    let sunk = size.y * RISE.saturating_sub(age) as i32 / RISE as i32;
    let feet = Point::new(area.x + size.x / 2, area.bottom() + sunk);
    painter.big_art(Sheet::Cast, "victory", ticks_in(age), feet, zoom);
    if age < LENGTH {
        painter.sparkles(area, ticks_in(age));
    }
}
