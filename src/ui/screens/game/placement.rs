//! Finds room for the result. The finished board never moves, since the player wants to study it.

use crate::gfx::Rect;
use crate::ui::AppState;
use crate::ui::scene::Scene;

const NARROWEST_CARD: i32 = 132;
const WIDEST_CARD: i32 = 180;
const MARGIN: i32 = 4;
/// The width of the upright beside a classic board.
const PILLAR: i32 = 7;

/// The board and its frame, in units.
fn board(state: &AppState, scene: &Scene) -> Rect {
    let layout = scene.layout(state, scene.area(state));
    let (view, unit) = (layout.viewport, layout.unit);
    Rect::new(view.x / unit, view.y / unit, view.w / unit, view.h / unit).inset(-4, -4)
}

/// The column to the right of the board, if a card fits there.
pub(super) fn beside(state: &AppState, scene: &Scene) -> Option<Rect> {
    let mut area = scene.area(state);
    let has_minimap = scene.layout(state, area).minimap.is_some();
    let side = area.cut_right(area.right() - board(state, scene).right());
    let side = Rect {
        x: side.x + PILLAR,
        w: side.w - PILLAR,
        ..side
    };
    let width = (side.w - 2 * MARGIN).min(WIDEST_CARD);
    (width >= NARROWEST_CARD && !has_minimap).then(|| side.centred(width, side.h))
}

/// A place at the top or the bottom of the board's area, whichever is further from the cell that
/// the verdict is about.
pub(super) fn aside(state: &AppState, scene: &Scene, width: i32, height: i32) -> Rect {
    let area = scene.area(state);
    let layout = scene.layout(state, area);
    let target = scene.view.highlight.target;
    let focus = target.map(|(pos, _)| layout.rect(pos).centre().y / layout.unit);
    let mut column = area.centred(width, area.h);
    let place = match focus {
        Some(y) if y > area.centre().y => column.cut_top(height),
        Some(_) => column.cut_bottom(height),
        None => area.centred(width, height),
    };
    place.kept_in(Rect {
        h: area.bottom(),
        ..state.screen()
    })
}
