//! Sprites that decorate a rectangle.

use crate::gfx::{Colour, Point, Rect, Sheet, Sprite};
use crate::ui::Painter;

impl Painter {
    /// Centres a sprite in `rect`, at the largest zoom that fits.
    pub(crate) fn centred_art(&mut self, sheet: Sheet, name: &str, age: u64, rect: Rect) {
        self.centred_sprite(Sprite::Art(sheet.still(name, age)), rect, None);
    }

    pub(crate) fn centred_sprite(&mut self, sprite: Sprite, rect: Rect, tint: Option<Colour>) {
        let Point { x, y } = sprite.size();
        let zoom = (rect.w / x).min(rect.h / y).max(1);
        let corner = rect.centred(x * zoom, y * zoom).corner();
        self.faded_sprite(sprite, corner, zoom, tint, u8::MAX);
    }

    /// Twinkles all over `rect`.
    pub(crate) fn sparkles(&mut self, rect: Rect, tick: u64) {
        const CYCLE: u64 = 48;
        let duration = Sheet::Effects.animation("sparkle").duration();
        for index in 0..(rect.w / 20) as u64 {
            let time = tick + 17 * index;
            let scatter = (index + 31 * (time / CYCLE)).wrapping_mul(2_654_435_761) >> 8;
            let along = |part: u64, side: i32| (part % side.max(1) as u64) as i32;
            let at = Point::new(along(scatter, rect.w), along(scatter >> 12, rect.h));
            if time % CYCLE < duration {
                self.art(Sheet::Effects, "sparkle", time % CYCLE, rect.corner() + at);
            }
        }
    }
}
