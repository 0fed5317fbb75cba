//! A biome's scenery: the sky, the strip of scenery on the ground line, and the earth below it.

use crate::gfx::{Biome, Point, Prop, Rect, Sprite};
use crate::ui::Painter;

struct SceneryView {
    biome: Biome,
    area: Rect,
    ground: i32,
    tick: u64,
    combo: u32,
    /// The area is enlarged this many times, and then moved by `offset`.
    zoom: i32,
    offset: Point,
}

const TICKS_A_SECOND: f64 = 60.0;

impl Painter {
    /// Fills `area` with a biome whose ground line is `ground` units down the screen, and gives the
    /// frame that biome's colours.
    pub(crate) fn scenery(&mut self, biome: Biome, area: Rect, ground: i32, tick: u64, combo: u32) {
        self.use_palette_of(biome);
        let view = SceneryView {
            tick,
            combo,
            ..SceneryView::at_rest(biome, area, ground)
        };
        view.draw(self);
    }

    /// The same scenery standing still, in the colours that the frame has already.
    pub(super) fn resting_scenery(&mut self, biome: Biome, area: Rect, ground: i32) {
        SceneryView::at_rest(biome, area, ground).draw(self);
    }

    /// Fills `frame` with a biome and all its props, enlarged `zoom` times, above a rim of earth.
    pub(crate) fn festive_scenery(&mut self, biome: Biome, frame: Rect, zoom: i32, tick: u64) {
        let area = Rect::new(0, 0, frame.w / zoom, frame.h / zoom);
        self.use_palette_of(biome);
        let view = SceneryView {
            tick,
            combo: u32::MAX,
            zoom,
            offset: frame.corner(),
            ..SceneryView::at_rest(biome, area, area.h - 10)
        };
        view.draw(self);
    }
}

impl SceneryView {
    fn at_rest(biome: Biome, area: Rect, ground: i32) -> Self {
        Self {
            biome,
            area,
            ground,
            tick: 0,
            combo: 0,
            zoom: 1,
            offset: Point::default(),
        }
    }

    fn draw(&self, painter: &mut Painter) {
        let (scenery, sheet) = (self.biome.scenery(), self.biome.sheet());
        let mut earth = self.area;
        let strip = earth.cut_top(self.ground - self.area.y);

        painter.clip(Some(self.shown(strip)));
        painter.fill(self.shown(strip), scenery.sky);
        for layer in &scenery.layers {
            let height = sheet.animation(&layer.sprite).size.y;
            self.band(painter, &layer.sprite, self.ground - layer.y - height);
        }
        self.props(painter, strip, |prop| prop.y >= 0);

        painter.clip(Some(self.shown(earth)));
        painter.fill(self.shown(earth), scenery.earth);
        self.band(painter, "underground", self.ground);
        painter.clip(Some(self.shown(self.area)));
        self.props(painter, earth, |prop| prop.y < 0);
        self.band(painter, "lip", self.ground);
        painter.clip(None);
    }

    fn shown(&self, rect: Rect) -> Rect {
        rect.scaled(self.zoom).moved(self.offset)
    }

    /// Repeats a sprite sideways, from one in the middle of the area.
    fn band(&self, painter: &mut Painter, name: &str, top: i32) {
        let sprite = Sprite::Art(self.biome.sheet().still(name, self.tick));
        let width = sprite.size().x;
        let spare = (self.area.w - width) / 2;
        let left = self.area.x - (-spare).rem_euclid(width);
        for x in (left..self.area.right()).step_by(width as usize) {
            painter.sprite(
                sprite,
                Point::new(x, top) * self.zoom + self.offset,
                self.zoom,
                None,
            );
        }
    }

    fn props(&self, painter: &mut Painter, room: Rect, belongs: impl Fn(&Prop) -> bool) {
        for (prop, index) in self.biome.scenery().props.iter().zip(0..) {
            if belongs(prop) && self.area.w >= prop.min_width && self.combo >= prop.min_combo {
                // Props that share a sprite would look mechanical if they moved in step.
                let age = self.tick + 37 * index;
                let at = self.place(prop, room) * self.zoom + self.offset;
                painter.big_art(self.biome.sheet(), &prop.sprite, age, at, self.zoom);
            }
        }
    }

    /// Where a prop's anchor is. One that drifts out of `room` comes back on the far side.
    fn place(&self, prop: &Prop, room: Rect) -> Point {
        let animation = self.biome.sheet().animation(&prop.sprite);
        let x = self.area.x + (prop.x * f64::from(self.area.w)).round() as i32;
        let drifted = |start: i32, speed: f64, first: i32, span: i32| {
            if speed == 0.0 {
                return start;
            }
            let distance = (speed * self.tick as f64 / TICKS_A_SECOND).floor() as i64;
            first + (i64::from(start - first) + distance).rem_euclid(span.max(1).into()) as i32
        };
        // The anchor ranges over every place from which some of the sprite would show.
        let first = room.corner() + animation.anchor() - animation.size;
        let span = room.size() + animation.size;
        Point::new(
            drifted(x, prop.drift.0, first.x, span.x),
            drifted(self.ground - prop.y, -prop.drift.1, first.y, span.y),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prop_drifts_at_its_speed_and_wraps_only_once_it_is_out_of_sight() {
        let strip = Rect::new(0, 0, 320, 80);
        let prop = Prop {
            sprite: "rock_1".to_owned(),
            x: 0.25,
            y: 10,
            drift: (-4.0, 0.0),
            ..Prop::default()
        };
        let places = [0, 1, 22, 23].map(|second| {
            let view = SceneryView {
                tick: 60 * second,
                ..SceneryView::at_rest(Biome::Meadow, Rect::new(0, 0, 320, 240), 80)
            };
            view.place(&prop, strip)
        });
        assert_eq!(places, [80, 76, -8, 324].map(|x| Point::new(x, 70)));
    }
}
