//! How a cursor moves over a shape.

use super::shape::Shape;
use super::size::Pos;

impl Shape {
    /// The next cell along the row and then the column, each way by the sign of `dx` and `dy`.
    ///
    /// It passes over holes, and keeps its column on hexagons, so the opposite step undoes it. At
    /// the end of a line it stays, unless the board wraps or it is told that it `loops`.
    pub(crate) fn step(&self, from: Pos, (dx, dy): (i32, i32), loops: bool) -> Pos {
        let along = |from, way| self.step_along(from, way, loops || self.wraps());
        along(along(from, (dx.signum(), 0)), (0, dy.signum()))
    }

    fn step_along(&self, from: Pos, (dx, dy): (i32, i32), loops: bool) -> Pos {
        if (dx, dy) == (0, 0) {
            return from;
        }
        let size = self.size();
        let (width, height) = (i32::from(size.width()), i32::from(size.height()));
        let ahead = |steps| {
            (
                i32::from(from.x) + steps * dx,
                i32::from(from.y) + steps * dy,
            )
        };
        let line = (1..width.max(height)).map(ahead);
        let mut before_the_edge = line.clone().map_while(|(x, y)| size.at(x, y));
        if let Some(next) = before_the_edge.find(|&pos| self.contains(pos)) {
            return next;
        }
        if dy == 0 && !self.lines_reach_every_cell() {
            // Each row runs on into the next, as text does, so that no cell is out of reach.
            let (start, positions) = (size.index(from) as i32, width * height);
            let index = |steps: i32| (start + steps * dx).rem_euclid(positions) as usize;
            let mut onwards = (1..positions).map(|steps| size.pos(index(steps)));
            return onwards.find(|&pos| self.contains(pos)).unwrap_or(from);
        }
        let mut round =
            line.filter_map(|(x, y)| self.at(x.rem_euclid(width), y.rem_euclid(height)));
        round.next().filter(|_| loops).unwrap_or(from)
    }

    /// Whether moves along rows and columns lead from any cell to any other.
    fn lines_reach_every_cell(&self) -> bool {
        if !self.has_holes() {
            return true;
        }
        let (width, height) = (self.size().width(), self.size().height());
        let mut column_is_reached = vec![false; width.into()];
        let mut row_is_reached = vec![false; height.into()];
        let mut rows = vec![self.centre().y];
        while let Some(y) = rows.pop() {
            if std::mem::replace(&mut row_is_reached[usize::from(y)], true) {
                continue;
            }
            for x in (0..width).filter(|&x| self.contains(Pos::new(x, y))) {
                if !std::mem::replace(&mut column_is_reached[usize::from(x)], true) {
                    rows.extend((0..height).filter(|&y| self.contains(Pos::new(x, y))));
                }
            }
        }
        self.cells().all(|pos| row_is_reached[usize::from(pos.y)])
    }
}
