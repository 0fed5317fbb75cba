//! Draws a sprite on a cell of a run's board, in pixels.

use crate::gfx::Sheet;
use crate::grid::Pos;
use crate::ui::Painter;
use crate::ui::scene::style::SceneFrame;

/// Centres an animation on a cell, in the cell's own size of dot.
pub(super) fn on_cell(
    painter: &mut Painter,
    frame: &SceneFrame,
    pos: Pos,
    sheet: Sheet,
    name: &str,
    age: u64,
) {
    let (animation, dot) = (sheet.animation(name), frame.layout.zoom.dot());
    let size = animation.size * dot;
    let corner = frame.layout.rect(pos).centred(size.x, size.y).corner();
    painter.big_art(sheet, name, age, corner + animation.anchor() * dot, dot);
}
