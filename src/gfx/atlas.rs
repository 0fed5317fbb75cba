//! Packs sprites into one image, each when a frame first uses it.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::sheet::Unpacked;
use super::{Image, Palette, Point, Rect, Rotation, Sprite};

/// Sprites in one palette, already turned, so that a rotated screen costs nothing to draw.
#[derive(Debug, Default)]
pub(crate) struct Atlas {
    pub(crate) image: Image,
    /// The parts of the image that have changed since the renderer last emptied this list.
    pub(crate) changes: Vec<Rect>,
    palette: Palette,
    rotation: Rotation,
    places: HashMap<Sprite, Place>,
    /// The unused end of each row of sprites.
    shelves: Vec<Rect>,
    sheets: Unpacked,
    edition: u32,
}

/// Where a sprite is. Two places that are equal hold the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub(crate) rect: Rect,
    /// Copying without blending is several times faster.
    pub(crate) is_opaque: bool,
    edition: u32,
}

const FIRST_SIDE: i32 = 256;
/// The Raspberry Pi 3 and those before it take no larger texture.
const LARGEST_SIDE: i32 = 2048;

impl Atlas {
    /// Starts afresh if the colours or the rotation have changed. Each world has colours of its
    /// own, so this also lets go of the last world's art.
    pub(super) fn set_style(&mut self, palette: Palette, rotation: Rotation) {
        if (palette, rotation) != (self.palette, self.rotation) || self.image.pixels.is_empty() {
            (self.palette, self.rotation) = (palette, rotation);
            self.sheets = Unpacked::default();
            self.empty(FIRST_SIDE);
        }
    }

    /// Finds a place for each sprite of a frame. When the atlas is full it grows, and keeps only
    /// these. A sprite has no place only if the frame alone overfills the largest atlas.
    pub(super) fn places(&mut self, sprites: &[Sprite]) -> Vec<Option<Place>> {
        let mut places: Vec<_> = sprites.iter().map(|&sprite| self.place(sprite)).collect();
        while places.contains(&None) {
            if self.image.size.x == LARGEST_SIDE {
                self.sheets = Unpacked::default();
            }
            self.empty((self.image.size.x * 2).min(LARGEST_SIDE));
            let mut tallest_first = sprites.to_vec();
            tallest_first.sort_by_cached_key(|&sprite| Reverse(self.turned_size(sprite).y));
            for sprite in tallest_first {
                self.place(sprite);
            }
            places = sprites.iter().map(|&sprite| self.place(sprite)).collect();
            if self.image.size.x == LARGEST_SIDE {
                break;
            }
        }
        places
    }

    fn empty(&mut self, side: i32) {
        self.image = Image::clear(Point::new(side, side));
        self.changes = vec![self.image.bounds()];
        self.places.clear();
        self.shelves.clear();
        self.edition += 1;
    }

    fn turned_size(&self, sprite: Sprite) -> Point {
        self.rotation.size(sprite.size())
    }

    fn place(&mut self, sprite: Sprite) -> Option<Place> {
        if let Some(&place) = self.places.get(&sprite) {
            return Some(place);
        }
        let size = self.turned_size(sprite);
        // The gap keeps a graphics card that rounds badly from showing a neighbour's edge.
        let rect = Rect::at(self.reserve(size + Point::new(1, 1))?, size);
        let image = sprite.build(&self.palette, &mut self.sheets);
        let place = Place {
            rect,
            is_opaque: image.is_opaque(),
            edition: self.edition,
        };
        self.image
            .paste(&image.turned(self.rotation), rect.corner());
        self.changes.push(rect);
        self.places.insert(sprite, place);
        Some(place)
    }

    fn reserve(&mut self, size: Point) -> Option<Point> {
        let suits =
            |shelf: &&mut Rect| shelf.w >= size.x && (size.y..size.y * 2).contains(&shelf.h);
        if let Some(shelf) = self.shelves.iter_mut().find(suits) {
            return Some(shelf.cut_left(size.x).corner());
        }
        let top = self.shelves.last().map_or(0, |shelf| shelf.bottom());
        if size.x > self.image.size.x || top + size.y > self.image.size.y {
            return None;
        }
        let rest = Rect::new(size.x, top, self.image.size.x - size.x, size.y);
        self.shelves.push(rest);
        Some(Point::new(0, top))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{CellSize, Land, Mood};

    fn atlas() -> Atlas {
        let mut atlas = Atlas::default();
        atlas.set_style(Palette::default(), Rotation::Quarter);
        atlas
    }

    #[test]
    fn a_full_atlas_makes_room_and_every_sprite_of_the_frame_has_its_own_place() {
        let mut atlas = atlas();
        let mut evictions = 0;
        for width in 205..256 {
            let patch = |growth| Sprite::Patch(CellSize::at_most(width, false), growth);
            let frame = [Sprite::Face(Mood::Cool), patch(0), patch(1)];
            let (side, edition) = (atlas.image.size.x, atlas.edition);
            let places = atlas.places(&frame);
            evictions += i32::from(side == LARGEST_SIDE && atlas.edition != edition);
            for (sprite, place) in frame.iter().zip(places) {
                let rect = place.unwrap().rect;
                assert_eq!(rect.overlap(atlas.image.bounds()), rect, "{sprite:?}");
                let others = atlas.places.values();
                let touching = others.filter(|other| !rect.overlap(other.rect).is_empty());
                assert_eq!(touching.count(), 1, "{sprite:?}");
            }
        }
        assert_eq!((atlas.image.size.x, evictions > 0), (LARGEST_SIDE, true));
    }

    #[test]
    fn the_atlas_grows_for_a_world_and_shrinks_after_it() {
        let mut atlas = atlas();
        let underground = Sprite::Art(Land::Meadow.sheet().still("underground", 0));
        assert!(atlas.places(&[underground])[0].unwrap().is_opaque);
        assert!(atlas.image.size.x > FIRST_SIDE);
        atlas.set_style(Palette::default(), Rotation::Upright);
        assert_eq!((atlas.image.size.x, atlas.places.len()), (FIRST_SIDE, 0));
    }
}
