//! Which part of the board shows, how large, and where. Drawing and clicks both ask here.

use crate::gfx::{Point, Rect, TileSet};
use crate::grid::{Pos, Size};
use crate::play::Spot;

#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    /// `None` picks whatever suits the board and the window.
    zoom: Option<Zoom>,
    /// The point in the middle of the view, in cells.
    centre: (f32, f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zoom {
    pub(crate) set: TileSet,
    pub(crate) scale: i32,
}

/// In pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardLayout {
    pub(crate) zoom: Zoom,
    pub(crate) size: Size,
    /// The top left of the first cell, which may be out of view.
    pub(crate) origin: Point,
    pub(crate) viewport: Rect,
    /// There is one whenever the board scrolls.
    pub(crate) minimap: Option<Rect>,
    /// Pixels to a unit of the interface around the board.
    pub(crate) unit: i32,
    automatic: Zoom,
}

/// The frame round the board, in units.
pub(crate) const FRAME: i32 = 4;
const MINIMAP_SIDE: i32 = 44;

impl Zoom {
    const fn new(set: TileSet, scale: i32) -> Self {
        Self { set, scale }
    }

    pub(crate) fn cell(self) -> i32 {
        self.set.side() * self.scale
    }

    fn at_most(self, cell: i32) -> Self {
        if self.cell() > cell {
            Self::new(TileSet::Large, cell / TileSet::Large.side())
        } else {
            self
        }
    }

    /// The largest that shows the whole board.
    fn fitting(size: Size, room: Point) -> Option<Self> {
        let cell = (room.x / i32::from(size.width())).min(room.y / i32::from(size.height()));
        let [small, large] =
            [TileSet::Small, TileSet::Large].map(|set| Self::new(set, cell / set.side()));
        // The large set has more detail, which is worth a little size, and more once the small
        // one would look coarse.
        let percent = if small.scale > 2 { 80 } else { 85 };
        let best = if large.cell() * 100 >= small.cell() * percent {
            large
        } else {
            small
        };
        (best.scale > 0).then_some(best)
    }

    /// Smallest first. A big screen stops before its cells become specks.
    fn steps(unit: i32) -> impl Iterator<Item = Zoom> {
        let small = [1, 2].map(|scale| Self::new(TileSet::Small, scale));
        let large = [1, 2, 3, 4, 6, 8, 12].map(|scale| Self::new(TileSet::Large, scale));
        let mut steps: Vec<_> = small.into_iter().chain(large).collect();
        steps.sort_by_key(|zoom| zoom.cell());
        steps
            .into_iter()
            .filter(move |zoom| (2 * unit..=32 * unit).contains(&zoom.cell()))
    }
}

impl Camera {
    pub(super) fn on(pos: Pos) -> Self {
        Self {
            zoom: None,
            centre: (f32::from(pos.x) + 0.5, f32::from(pos.y) + 0.5),
        }
    }

    pub(super) fn layout(&self, size: Size, area: Rect, unit: i32) -> BoardLayout {
        let room = area.inset(FRAME, FRAME).scaled(unit);
        let comfortable = Zoom::steps(unit).find(|zoom| zoom.cell() >= 9 * unit);
        let automatic = Zoom::fitting(size, room.size())
            .map(|zoom| zoom.at_most(48 * unit))
            .or(comfortable)
            .unwrap_or(Zoom::new(TileSet::Large, unit));
        let zoom = self.zoom.unwrap_or(automatic);

        let cells = Point::new(size.width().into(), size.height().into());
        let whole = cells * zoom.cell();
        let viewport = room.centred(whole.x.min(room.w), whole.y.min(room.h));
        let minimap = (viewport.size() != whole).then(|| {
            let side =
                |cells_along: i32| (MINIMAP_SIDE * cells_along / cells.reach()).max(4) * unit;
            let mut corner = room.inset(2 * unit, 2 * unit);
            corner.cut_bottom(side(cells.y)).cut_right(side(cells.x))
        });

        // The board can scroll past its end, so that no cell is stuck under the minimap.
        let overrun = minimap.map_or(Point::default(), |map| map.size() + Point::new(4, 4) * unit);
        let scrolled = |centre: f32, view: i32, whole: i32, overrun: i32| {
            let limit = if whole > view {
                whole - view + overrun
            } else {
                0
            };
            ((centre * zoom.cell() as f32).round() as i32 - view / 2).clamp(0, limit)
        };
        let scroll = Point::new(
            scrolled(self.centre.0, viewport.w, whole.x, overrun.x),
            scrolled(self.centre.1, viewport.h, whole.y, overrun.y),
        );
        let origin = viewport.corner() - scroll;
        BoardLayout {
            zoom,
            size,
            origin,
            viewport,
            minimap,
            unit,
            automatic,
        }
    }

    pub(super) fn pan(&mut self, layout: &BoardLayout, by: Point) {
        let centre = layout.viewport.centre() - layout.origin + by;
        let cell = layout.zoom.cell() as f32;
        self.centre = (centre.x as f32 / cell, centre.y as f32 / cell);
    }

    /// Pans as little as shows `pos` with a few cells round it.
    pub(super) fn follow(&mut self, layout: &BoardLayout, pos: Pos) {
        let Some(minimap) = layout.minimap else {
            return;
        };
        let cell = layout.zoom.cell();
        let margin =
            |view: i32, map: i32| (3 * cell).max(map + 4 * layout.unit).min((view - cell) / 2);
        let view = layout.viewport;
        let calm = view.inset(margin(view.w, minimap.w), margin(view.h, minimap.h));
        let rect = layout.rect(pos);
        self.pan(layout, rect.corner() - rect.kept_in(calm).corner());
    }

    /// Centres on the place that a point of the minimap stands for.
    pub(super) fn jump(&mut self, layout: &BoardLayout, minimap: Rect, point: Point) {
        let offset = point - minimap.corner();
        let along =
            |offset: i32, side: i32, cells: u16| offset as f32 / side as f32 * f32::from(cells);
        self.centre = (
            along(offset.x, minimap.w, layout.size.width()),
            along(offset.y, minimap.h, layout.size.height()),
        );
    }

    /// One step in or out, keeping `pivot` where it is on screen.
    pub(super) fn zoom(&mut self, layout: &BoardLayout, inward: bool, pivot: Pos) {
        let cell = layout.zoom.cell();
        let steps = [layout.automatic]
            .into_iter()
            .chain(Zoom::steps(layout.unit));
        let nearest = steps
            .filter(|zoom| zoom.cell() != cell && (zoom.cell() > cell) == inward)
            .min_by_key(|zoom| zoom.cell().abs_diff(cell));
        let Some(zoom) = nearest else { return };
        let offset = layout.viewport.centre() - layout.rect(pivot).centre();
        let along =
            |cell: u16, offset: i32| f32::from(cell) + 0.5 + offset as f32 / zoom.cell() as f32;
        self.centre = (along(pivot.x, offset.x), along(pivot.y, offset.y));
        self.zoom = (zoom != layout.automatic).then_some(zoom);
    }
}

impl BoardLayout {
    pub(crate) fn rect(&self, pos: Pos) -> Rect {
        let cell = Rect::new(pos.x.into(), pos.y.into(), 1, 1);
        cell.scaled(self.zoom.cell()).moved(self.origin)
    }

    pub(crate) fn point(&self, spot: Spot) -> Point {
        let along = |part: i32| part.clamp(-20_000, 20_000) * self.zoom.cell() / Spot::PER_CELL;
        self.origin + Point::new(along(spot.x), along(spot.y))
    }

    /// Cells that are scrolled out of view or lie under the minimap cannot be pointed at.
    pub(crate) fn spot(&self, point: Point) -> Spot {
        let offset = (point - self.origin) * Spot::PER_CELL;
        let cell = self.zoom.cell();
        let spot = Spot {
            x: offset.x.div_euclid(cell),
            y: offset.y.div_euclid(cell),
        };
        let hidden =
            !self.viewport.contains(point) || self.minimap.is_some_and(|map| map.contains(point));
        match spot.cell(self.size) {
            Some(_) if hidden => Spot { x: -1, y: -1 },
            _ => spot,
        }
    }

    /// The cell nearest to a point, in view or not.
    pub(crate) fn nearest(&self, point: Point) -> Pos {
        let offset = point - self.origin;
        let along = |offset: i32, cells: u16| {
            (offset / self.zoom.cell()).clamp(0, i32::from(cells) - 1) as u16
        };
        Pos::new(
            along(offset.x, self.size.width()),
            along(offset.y, self.size.height()),
        )
    }

    /// The cells that show at least in part, row by row.
    pub(crate) fn visible(&self) -> impl Iterator<Item = Pos> {
        let view = self.viewport;
        let first = self.nearest(view.corner());
        let last = self.nearest(Point::new(view.right() - 1, view.bottom() - 1));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HANDHELD: Rect = Rect::new(0, 32, 320, 192);

    #[test]
    fn expert_fits_whole_on_the_smallest_handheld() {
        let layout = Camera::on(Pos::new(0, 0)).layout(Size::of(30, 16), HANDHELD, 1);
        assert_eq!(
            (layout.viewport.size(), layout.minimap),
            (Point::new(300, 160), None)
        );
    }

    #[test]
    fn both_corners_of_every_cell_point_at_it_at_every_scale() {
        let size = Size::of(30, 16);
        for unit in 1..=9 {
            let layout = Camera::on(size.centre()).layout(size, Rect::new(0, 32, 427, 192), unit);
            for pos in size.positions() {
                let rect = layout.rect(pos);
                for point in [
                    rect.corner(),
                    Point::new(rect.right() - 1, rect.bottom() - 1),
                ] {
                    assert_eq!(layout.spot(point).cell(size), Some(pos));
                }
            }
        }
    }

    #[test]
    fn following_shows_any_cell_clear_of_the_minimap_and_few_cells_are_drawn() {
        for size in [
            Size::of(1000, 1000),
            Size::of(31, 200),
            Size::of(200, 18),
            Size::of(1, 1000),
        ] {
            let mut camera = Camera::on(size.centre());
            let corner = Pos::new(size.width() - 1, size.height() - 1);
            for pos in [corner, Pos::new(0, 0), size.centre()] {
                camera.follow(&camera.layout(size, HANDHELD, 1), pos);
                let layout = camera.layout(size, HANDHELD, 1);
                assert_eq!(
                    layout.spot(layout.rect(pos).centre()).cell(size),
                    Some(pos),
                    "{size}"
                );
                assert!(layout.visible().count() <= 33 * 20);
            }
        }
    }
}
