//! Tints and outlines that follow a cell's shape. All lengths are in pixels.

use super::layout::BoardLayout;
use crate::gfx::{Point, Rect, Role, Sprite};
use crate::grid::Pos;
use crate::ui::Painter;

/// The shape of one cell on screen.
#[derive(Clone, Copy)]
pub(in crate::ui) struct CellShape<'a> {
    layout: &'a BoardLayout,
    rect: Rect,
    growth: i32,
}

impl BoardLayout {
    pub(in crate::ui) fn cell_shape(&self, pos: Pos) -> CellShape<'_> {
        self.cell_shape_of(Point::new(pos.x.into(), pos.y.into()))
    }

    /// The shape of the cell in a column and row, which may be off the board.
    pub(in crate::ui) fn cell_shape_of(&self, cell: Point) -> CellShape<'_> {
        CellShape {
            layout: self,
            rect: self.rect_of(cell),
            growth: 0,
        }
    }
}

impl CellShape<'_> {
    /// The same shape, larger by some dots on every side, or smaller if they are negative.
    pub(in crate::ui) fn grown(self, dots: i32) -> Self {
        let inset = -dots * self.layout.zoom.dot();
        Self {
            rect: self.rect.inset(inset, inset),
            growth: self.growth + dots,
            ..self
        }
    }

    pub(in crate::ui) fn wash(self, painter: &mut Painter, role: Role, alpha: u8) {
        if self.layout.zoom.is_hex() {
            let cell_shape = Sprite::Silhouette(self.layout.zoom, self.growth);
            painter.faded_sprite(cell_shape, self.rect.corner(), 1, Some(role.into()), alpha);
        } else {
            painter.wash(self.rect, role, alpha);
        }
    }

    /// Draws a line one dot wide just inside the edge.
    pub(in crate::ui) fn outline(self, painter: &mut Painter, role: Role) {
        let ring = Sprite::Ring(self.layout.zoom, self.growth);
        painter.sprite(ring, self.rect.corner(), 1, Some(role));
    }

    /// Warns that something is about to strike the cell. The stripes are faint over its middle if
    /// there is a number or a flag to read.
    pub(in crate::ui) fn stripes(self, painter: &mut Painter, has_a_sign: bool, alpha: u8) {
        let (size, cell) = (self.layout.zoom, self.grown(-self.growth));
        let mut draw = |is_hollow, alpha| {
            let stripes = Sprite::Stripes { size, is_hollow };
            painter.faded_sprite(stripes, cell.rect.corner(), 1, None, alpha);
        };
        if has_a_sign {
            draw(false, alpha / 4);
        }
        draw(has_a_sign, alpha);
        cell.grown(1).outline(painter, Role::Ink);
        cell.outline(painter, Role::Face);
    }

    /// Singles the cell out with a bright border.
    pub(in crate::ui) fn spotlight(self, painter: &mut Painter, role: Role) {
        self.grown(2).outline(painter, Role::Ink);
        self.grown(1).outline(painter, role);
        self.outline(painter, Role::Shine);
    }
}
