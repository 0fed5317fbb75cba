//! A small picture of a board's shape, for menus.

use crate::gfx::{Point, Rect, Role};
use crate::grid::{GridKind, Pos, Shape, Size};
use crate::ui::Painter;

/// A smaller cell would have no room for the gap beside it.
const SMALLEST_CELL: i32 = 3;
const LARGEST_CELL: i32 = 12;

impl Painter {
    /// Draws `shape` in the middle of `rect`, with fewer cells if it has too many to tell apart.
    /// Unless the rules are the classic ones, one cell and its neighbours are picked out.
    pub(crate) fn thumbnail(&mut self, shape: &Shape, rect: Rect) {
        let is_hex = shape.kind() == GridKind::Hex;
        // Lengths across are in half cells, since every other row of hexagons is indented by one.
        let span = |size: Size| {
            let half_cells = 2 * i32::from(size.width()) + i32::from(is_hex);
            Point::new(half_cells, size.height().into())
        };
        let fitting = |size| (2 * rect.w / span(size).x).min(rect.h / span(size).y);
        let sizes = (1..=shape.size().width().max(shape.size().height())).rev();
        let mut sizes = sizes.map(|longest_side| shrunk(shape.size(), longest_side));
        let size = sizes.find(|&size| fitting(size) >= SMALLEST_CELL);
        let Some(shape) = size.and_then(|size| resampled(shape, size)) else {
            return;
        };

        let cell = fitting(shape.size()).min(LARGEST_CELL);
        let whole = span(shape.size()) * cell;
        let corner = rect.centred(whole.x / 2, whole.y).corner();
        let example = match shape.wraps() {
            true => Some(shape.nearest(Pos::new(0, 0))),
            false => (shape.kind() != GridKind::Square).then(|| shape.centre()),
        };
        for pos in shape.cells() {
            let role = match example {
                Some(example) if example == pos => Role::Danger,
                Some(example) if shape.neighbours(example).any(|near| near == pos) => Role::Accent,
                _ => Role::TextDim,
            };
            let indent = i32::from(is_hex && pos.y % 2 == 1) * cell / 2;
            let at = corner + Point::new(pos.x.into(), pos.y.into()) * cell;
            let face = Rect::new(at.x + indent, at.y, cell - 1, cell - 1);
            if is_hex && cell > 4 {
                self.fill(face.inset(0, 1), role);
                self.fill(face.inset((cell + 1) / 4, 0), role);
            } else {
                self.fill(face, role);
            }
        }
    }
}

fn shrunk(size: Size, longest_side: u16) -> Size {
    let before = u32::from(size.width().max(size.height()));
    let side = |side: u16| (u32::from(side) * u32::from(longest_side)).div_ceil(before) as u16;
    Size::of(side(size.width()), side(size.height()))
}

/// The same outline and grid at another size. It stops wrapping if that size cannot.
fn resampled(shape: &Shape, size: Size) -> Option<Shape> {
    let along = |cell: u16, new_side: u16, old_side: u16| {
        ((2 * u32::from(cell) + 1) * u32::from(old_side) / (2 * u32::from(new_side))) as u16
    };
    let is_hole = |pos: Pos| {
        !shape.contains(Pos::new(
            along(pos.x, size.width(), shape.size().width()),
            along(pos.y, size.height(), shape.size().height()),
        ))
    };
    let outline = Shape::with_holes(size, is_hole).ok()?;
    let on_grid = |wraps| outline.clone().with_grid(shape.kind(), wraps).ok();
    on_grid(shape.wraps()).or_else(|| on_grid(false))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Op;
    use crate::ui::World;

    #[test]
    fn any_shape_stays_inside_its_rectangle_and_a_small_one_keeps_every_cell() {
        let world = World::new(crate::config::load(b""), jiff::civil::date(2026, 1, 1));
        let room = Rect::new(5, 5, 40, 30);
        for kind in GridKind::ALL {
            for (width, height) in [(9, 8), (30, 16), (1000, 6), (6, 1000)] {
                let shape = Shape::with_holes(Size::of(width, height), |pos| pos.x == 4);
                let mut painter = Painter::new(&world);
                painter.thumbnail(&shape.unwrap().with_grid(kind, true).unwrap(), room);
                let ops = painter.finish().0.ops;
                let is_inside =
                    |op: &Op| matches!(*op, Op::Fill { rect, .. } if rect.overlap(room) == rect);
                assert!(
                    !ops.is_empty() && ops.iter().all(is_inside),
                    "{kind:?} {width}"
                );
                assert!(width != 9 || ops.len() == 8 * 8);
            }
        }
    }
}
