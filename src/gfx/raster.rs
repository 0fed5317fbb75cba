//! Draws quads without a graphics card. SDL can do that too, but it knows nothing of whole scales:
//! it blends every enlarged pixel separately, and it distorts a sprite that it clips.

use super::image::{CLEAR, Image, Pixel};
use super::{Point, Quad, Rect, Repair, Rgb};

impl Repair<'_> {
    pub(crate) fn draw(&self, atlas: &Image) -> Image {
        let area = self.area;
        let hides_the_rest =
            |quad: &&Quad| quad.is_opaque() && quad.visible().overlap(area) == area;
        let quads = &self.quads[self.quads.iter().rposition(hides_the_rest).unwrap_or(0)..];

        // Enlarged art repeats its rows, so only those in which something changes are drawn.
        let mut is_new = vec![false; area.h as usize + 1];
        is_new[0] = true;
        for quad in quads {
            let part = quad.visible().overlap(area);
            let scale = quad.source.map(|place| quad.to.h / place.rect.h);
            for y in part.y..=part.bottom() {
                let starts_a_row = scale.is_some_and(|scale| (y - quad.to.y) % scale == 0);
                is_new[(y - area.y) as usize] |= starts_a_row || y == part.y || y == part.bottom();
            }
        }

        let mut image = Image::clear(area.size());
        for quad in quads {
            let part = quad.visible().overlap(area);
            for y in (part.y..part.bottom()).filter(|y| is_new[(y - area.y) as usize]) {
                let at = Point::new(part.x, y);
                let start = image.index(at - area.corner());
                let row = &mut image.pixels[start..][..part.w as usize];
                match quad.source {
                    Some(place) => copy(row, at, quad, place.rect, atlas),
                    None => fill(row, quad.colour.into(), quad.alpha),
                }
            }
        }
        let width = area.w as usize;
        for y in (0..area.h as usize).filter(|&y| !is_new[y]) {
            let above = (y - 1) * width..y * width;
            image.pixels.copy_within(above, y * width);
        }
        image
    }
}

/// Draws the part of a sprite that falls on `row`, which begins at `at` in the window.
fn copy(row: &mut [Pixel], at: Point, quad: &Quad, from: Rect, atlas: &Image) {
    let (scale, offset) = (quad.to.w / from.w, at - quad.to.corner());
    let first = from.corner() + Point::new(offset.x / scale, offset.y / scale);
    let source = &atlas.pixels[atlas.index(first)..];
    let is_plain = quad.colour == Rgb::WHITE && quad.alpha == u8::MAX;
    if is_plain && scale == 1 && quad.is_opaque() {
        return row.copy_from_slice(&source[..row.len()]);
    }
    // Pixel art is mostly runs of one colour, and each is drawn as one fill.
    let (scale, cut_off) = (scale as usize, (offset.x % scale) as usize);
    let source = &source[..(cut_off + row.len()).div_ceil(scale)];
    let (mut start, mut end) = (0, 0);
    for run in source.chunk_by(|a, b| a == b) {
        end += run.len() * scale;
        let stop = (end - cut_off).min(row.len());
        match run[0] {
            CLEAR => {}
            pixel if is_plain => row[start..stop].fill(pixel),
            pixel => fill(
                &mut row[start..stop],
                tinted(pixel, quad.colour),
                quad.alpha,
            ),
        }
        start = stop;
    }
}

fn tinted(pixel: Pixel, tint: Rgb) -> Pixel {
    let tint = Pixel::from(tint);
    std::array::from_fn(|channel| {
        (u16::from(pixel[channel]) * u16::from(tint[channel]) / 255) as u8
    })
}

fn fill(row: &mut [Pixel], colour: Pixel, alpha: u8) {
    if alpha == u8::MAX {
        return row.fill(colour);
    }
    // Two channels at a time fit in a word, which is a form that compilers turn into vector code.
    const TWO_CHANNELS: u32 = 0x00ff_00ff;
    let weighed = |pixel: Pixel, weight: u32| {
        let word = u32::from_ne_bytes(pixel);
        [word, word >> 8].map(|half| (half & TWO_CHANNELS) * weight)
    };
    let weight = u32::from(alpha) + u32::from(alpha >> 7);
    let over = weighed(colour, weight);
    for pixel in row {
        let under = weighed(*pixel, 256 - weight);
        let (even, odd) = ((under[0] + over[0]) >> 8, under[1] + over[1]);
        *pixel = (even & TWO_CHANNELS | odd & !TWO_CHANNELS).to_ne_bytes();
    }
}
