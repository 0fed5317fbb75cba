//! Fits the result and the finished board on one screen.

use super::report::Report;
use crate::gfx::Rect;
use crate::ui::World;
use crate::ui::scene::Scene;

const SIDE_WIDTH: i32 = 136;

/// Where the board and the result go: side by side or one above the other, whichever keeps
/// the board larger. If both shrink it too much, the result lies over the end that matters
/// less.
pub(super) fn arrange(world: &World, scene: &Scene, report: &Report) -> (Rect, Rect) {
    let area = scene.area(world);
    let height = |width| report.height(world, &scene.session, width);
    let full = scene.layout(world, area);

    let mut left = area;
    let side = left.cut_right(SIDE_WIDTH + 4);
    let beside = (left, side.centred(SIDE_WIDTH, height(SIDE_WIDTH)));
    let width = area.w.min(320) - 4;
    let mut top = area;
    let bottom = top.cut_bottom(height(width) + 2);
    let below = (top, bottom.centred(width, height(width)));

    let cell = |(board, panel): (Rect, Rect)| {
        let layout = scene.layout(world, board);
        let fits = layout.minimap.is_none() && panel.h <= area.h;
        if fits { layout.zoom.cell() } else { 0 }
    };
    let (board, panel) = if cell(beside) >= cell(below) {
        beside
    } else {
        below
    };
    let acceptable = (full.zoom.cell() * 2 / 3).min(16 * full.unit);
    if cell((board, panel)) >= acceptable {
        return gather(scene, world, board, panel);
    }

    let board_height = (full.viewport.h / full.unit + 8).min(area.h);
    let focus = scene
        .highlight
        .target
        .map(|(pos, _)| full.rect(pos).centre().y / full.unit);
    let mut board = area;
    if focus > Some(area.centre().y) {
        let panel = Rect {
            y: area.y + 1,
            ..below.1
        };
        (board.cut_bottom(board_height), panel)
    } else {
        (board.cut_top(board_height), below.1)
    }
}

/// Closes the gap that a small board would leave between itself and the result.
fn gather(scene: &Scene, world: &World, mut board: Rect, mut panel: Rect) -> (Rect, Rect) {
    let used = scene.layout(world, board).viewport.size();
    let pull = |room: i32, used: i32| ((room - used / world.scale()) / 2 - 10).max(0);
    if panel.x >= board.right() {
        let pull = pull(board.w, used.x);
        board.x += pull / 2;
        panel.x -= pull / 2;
    } else {
        let pull = pull(board.h, used.y);
        board.y += pull / 2;
        panel.y -= pull / 2;
    }
    (board, panel)
}
