//! The geometry of a board's cells at one size, as squares or as hexagons. Tiles are drawn and
//! clicks are located by the same arithmetic, so the two cannot disagree.

use std::ops::RangeInclusive;

use super::{Point, Rect};

/// All lengths are in pixels of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellSize {
    width: i32,
    dot: i32,
    is_hex: bool,
}

impl CellSize {
    /// No smaller cell holds a legible digit, and a set of larger ones would crowd the atlas.
    pub(crate) const WIDTHS: RangeInclusive<i32> = 10..=256;

    /// The largest cell that is no wider than `width`. A square can have any width, but a hexagon
    /// is an even number of dots wide, so that rows interlock.
    pub(crate) fn at_most(width: i32, is_hex: bool) -> Self {
        let width = width.clamp(*Self::WIDTHS.start(), *Self::WIDTHS.end());
        if !is_hex {
            return Self::square(width);
        }
        let with_dot = |dot: i32| Self {
            width: (width / dot).min(26) / 2 * 2 * dot,
            dot,
            is_hex,
        };
        let candidates = (1..=(width / 14).max(1)).map(with_dot);
        let widest = candidates.max_by_key(|size| size.width);
        widest.expect("a dot of one pixel is always tried")
    }

    pub(super) const fn square(width: i32) -> Self {
        Self {
            width,
            dot: match width {
                ..26 => 1,
                26..32 => 2,
                _ => width / 16,
            },
            is_hex: false,
        }
    }

    /// The width of a cell.
    pub(crate) fn cell(self) -> i32 {
        self.width
    }

    /// The side of one pixel of a cell's art.
    pub(crate) fn dot(self) -> i32 {
        self.dot
    }

    pub(crate) fn is_hex(self) -> bool {
        self.is_hex
    }

    /// The distance from one row to the next.
    pub(crate) fn pitch(self) -> i32 {
        if self.is_hex {
            (self.width / self.dot * 7 + 4) / 8 * self.dot
        } else {
            self.width
        }
    }

    /// The box round one cell.
    pub(crate) fn size(self) -> Point {
        Point::new(self.width, self.pitch() + self.top(0))
    }

    /// The box round a board with this many columns and rows.
    pub(crate) fn board(self, cells: Point) -> Point {
        let last = Point::new((cells.x - 1) * self.width, (cells.y - 1) * self.pitch());
        last + self.size() + Point::new(self.indent((cells.y - 1).min(1)), 0)
    }

    /// The box round the cell in a column and row, measured from the first cell's box.
    pub(crate) fn rect(self, cell: Point) -> Rect {
        let x = cell.x * self.width + self.indent(cell.y);
        Rect::at(Point::new(x, cell.y * self.pitch()), self.size())
    }

    /// The column and row of the cell that holds a point, on an endless board.
    pub(crate) fn locate(self, point: Point) -> Point {
        let in_row = |row| Point::new((point.x - self.indent(row)).div_euclid(self.width), row);
        let row = point.y.div_euclid(self.pitch());
        if self.contains(point - self.rect(in_row(row)).corner(), 0) {
            in_row(row)
        } else {
            in_row(row - 1)
        }
    }

    /// Whether a cell that has grown by `growth` dots on every side holds a point of its box.
    pub(super) fn contains(self, point: Point, growth: i32) -> bool {
        let growth = growth * self.dot;
        let x = point.x.clamp(0, self.width - 1);
        let bottom = self.pitch() + self.top((x + self.width / 2) % self.width);
        (-growth..self.width + growth).contains(&point.x)
            && (self.top(x) - growth..bottom + growth).contains(&point.y)
    }

    fn indent(self, row: i32) -> i32 {
        if self.is_hex {
            row.rem_euclid(2) * self.width / 2
        } else {
            0
        }
    }

    /// How far below the top of its box a cell begins, `x` pixels from its left. A hexagon's upper
    /// edges drop one dot for every two across.
    fn top(self, x: i32) -> i32 {
        if !self.is_hex {
            return 0;
        }
        let half = self.width / 2;
        let from_middle = (x - half).max(half - 1 - x) / self.dot;
        // With an odd number of dots to each slope, the short step goes at the tip.
        (from_middle + half / self.dot % 2) / 2 * self.dot
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_takes_all_of_its_room_and_a_hexagon_nearly_all() {
        for width in CellSize::WIDTHS {
            assert_eq!(CellSize::at_most(width, false).cell(), width);
            let hexagon = CellSize::at_most(width, true).cell();
            assert!((width * 9 / 10..=width).contains(&hexagon), "{width}");
        }
    }

    #[test]
    fn every_pixel_lies_in_one_hexagon_which_is_the_one_located() {
        for width in [10, 12, 14, 16, 18, 22, 26, 30, 53] {
            let size = CellSize::at_most(width, true);
            let points = (-width..width).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
            for point in points {
                let cells = (-3..3).flat_map(|y| (-2..2).map(move |x| Point::new(x, y)));
                let holders = cells.filter(|&cell| {
                    let rect = size.rect(cell);
                    rect.contains(point) && size.contains(point - rect.corner(), 0)
                });
                assert_eq!(Vec::from_iter(holders), [size.locate(point)], "{width}");
            }
        }
    }
}
