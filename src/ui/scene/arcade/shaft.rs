//! The roof of a shaft, and the ladder beside it. Lengths are in pixels.

use crate::gfx::{Point, Rect, Role, Sheet};
use crate::play::{Run, Shaft};
use crate::ui::Painter;
use crate::ui::board::FRAME;
use crate::ui::scene::style::SceneFrame;

/// The pictures of the ladder and the rubble are this many dots square.
const PIECE: i32 = 16;

pub(super) fn draw(painter: &mut Painter, frame: &SceneFrame, run: &Run, shaft: Shaft) {
    let (view, zoom) = (frame.layout.viewport, frame.layout.zoom);
    let buried = (shaft.roof - shaft.top) as i32 * zoom.pitch() / Shaft::ROW as i32;
    let roof = view.y + (buried / zoom.dot() + 2) * zoom.dot();
    let mut shaft_side = view;
    shaft_side.w = PIECE * zoom.dot();
    shaft_side.x -= shaft_side.w + FRAME * frame.layout.unit;
    ladder(painter, frame, run, shaft_side);
    if run.takes_moves() && !run.is_in_respite() && frame.state.config().display.effects {
        grit(painter, frame, roof);
    }

    let top = view.y - 8 * frame.layout.unit;
    let (side, left) = (PIECE * zoom.dot(), shaft_side.x);
    painter.clip(Some(Rect::new(left, top, view.right() - left, view.h)));
    for (y, row) in (top..=roof).rev().step_by(side as usize).zip(0..) {
        for x in (left - row % 2 * side / 2..view.right() + side).step_by(side as usize) {
            painter.big_art(Sheet::Effects, "rubble", 0, Point::new(x, y), zoom.dot());
        }
    }
    painter.clip(Some(view));
}

/// The sapper climbs down as far as his path has got, which shows how near the roof is.
fn ladder(painter: &mut Painter, frame: &SceneFrame, run: &Run, room: Rect) {
    let (layout, dot) = (&frame.layout, frame.layout.zoom.dot());
    painter.clip(Some(room));
    let rung = PIECE * dot;
    let first = room.y + (layout.origin.y - room.y).rem_euclid(rung);
    for y in (first..room.bottom() + rung).step_by(rung as usize) {
        painter.big_art(
            Sheet::Effects,
            "ladder",
            0,
            Point::new(room.centre().x, y),
            dot,
        );
    }
    let depth = run.goal().count.map_or(0, |(depth, _)| depth as i32);
    let feet = (layout.origin.y + (depth + 1) * layout.zoom.pitch()).min(room.bottom());
    let at = Point::new(room.centre().x, feet);
    painter.big_art(Sheet::Cast, "walker_idle", frame.state.tick(), at, dot);
}

/// Specks trickle from the roof, down the lines between the cells.
fn grit(painter: &mut Painter, frame: &SceneFrame, roof: i32) {
    let (view, zoom) = (frame.layout.viewport, frame.layout.zoom);
    painter.clip(Some(view));
    for column in 1..view.w / zoom.cell() {
        let age = ((frame.state.tick() + column as u64 * 53) % 140) as i32;
        if age < 40 {
            let at = Point::new(
                view.x + column * zoom.cell(),
                roof + age * age / 40 * zoom.dot(),
            );
            painter.fill(Rect::at(at, Point::new(1, 2) * zoom.dot()), Role::TileLight);
        }
    }
}
