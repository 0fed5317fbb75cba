//! Packs every sprite into one image.

use std::collections::HashMap;

use super::art::Pixel;
use super::{Palette, Point, Rect, Rgb, Rotation, Sprite};

/// The sprites in one palette, already turned, so that a rotated screen costs nothing to draw.
#[derive(Debug)]
pub(crate) struct Atlas {
    pub(crate) image: Image,
    pub(crate) palette: Palette,
    pub(crate) rotation: Rotation,
    places: HashMap<Sprite, Rect>,
}

/// Rows of red, green, blue and alpha bytes.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Image {
    pub(crate) size: Point,
    pub(crate) bytes: Vec<u8>,
}

const SIZE: Point = Point::new(256, 256);

impl Atlas {
    pub(crate) fn new(palette: Palette, rotation: Rotation) -> Self {
        let mut image = Image::clear(SIZE);
        let mut places = HashMap::new();
        let (mut next, mut shelf_height) = (Point::default(), 0);
        for sprite in Sprite::all() {
            let size = sprite.size();
            if next.x + size.x > SIZE.x {
                next = Point::new(0, next.y + shelf_height + 1);
                shelf_height = 0;
            }
            image.paint(sprite, next, &palette, rotation);
            places.insert(sprite, rotation.rect(Rect::at(next, size), SIZE));
            next.x += size.x + 1;
            shelf_height = shelf_height.max(size.y);
        }
        Self {
            image,
            palette,
            rotation,
            places,
        }
    }

    pub(super) fn place(&self, sprite: Sprite) -> Rect {
        self.places[&sprite]
    }
}

impl Image {
    /// One sprite, centred on a clear square.
    pub(crate) fn of(sprite: Sprite, palette: &Palette) -> Self {
        let size = sprite.size();
        let square = Rect::new(0, 0, size.reach(), size.reach());
        let mut image = Self::clear(square.size());
        let corner = square.centred(size.x, size.y).corner();
        image.paint(sprite, corner, palette, Rotation::Upright);
        image
    }

    fn clear(size: Point) -> Self {
        let bytes = vec![0; (size.x * size.y * 4) as usize];
        Self { size, bytes }
    }

    fn paint(&mut self, sprite: Sprite, corner: Point, palette: &Palette, rotation: Rotation) {
        let whole = sprite.size();
        for (picture, tint) in sprite.layers() {
            // Rounding up clears the grid line along a tile's top and left.
            let spare = whole - picture.size() + Point::new(1, 1);
            let corner = corner + Point::new(spare.x / 2, spare.y / 2);
            for (point, pixel) in picture.pixels() {
                let Rgb(r, g, b) = match (pixel, tint) {
                    (Pixel::Role(role), _) | (Pixel::Tint, Some(role)) => palette[role],
                    (Pixel::Tint, None) => Rgb::WHITE,
                };
                let at = rotation.rect(Rect::at(corner + point, Point::new(1, 1)), self.size);
                let index = ((at.y * self.size.x + at.x) * 4) as usize;
                self.bytes[index..index + 4].copy_from_slice(&[r, g, b, u8::MAX]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_has_a_place_of_its_own_inside_the_atlas() {
        let atlas = Atlas::new(Palette::default(), Rotation::Quarter);
        let whole = Rect::at(Point::default(), SIZE);
        for (sprite, &place) in &atlas.places {
            assert_eq!(place.overlap(whole), place, "{sprite:?}");
            let touching = atlas
                .places
                .values()
                .filter(|other| !place.overlap(**other).is_empty());
            assert_eq!(touching.count(), 1, "{sprite:?}");
        }
    }

    #[test]
    fn opaque_sprites_have_no_clear_pixel() {
        for sprite in Sprite::all()
            .into_iter()
            .filter(|sprite| sprite.is_opaque())
        {
            let image = Image::of(sprite, &Palette::default());
            assert!(
                image.bytes.chunks(4).all(|pixel| pixel[3] == u8::MAX),
                "{sprite:?}"
            );
        }
    }
}
