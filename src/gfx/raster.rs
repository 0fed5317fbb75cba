//! Draws quads without a graphics card. SDL can do that too, but it knows nothing of whole scales:
//! it blends every enlarged pixel separately, and it distorts a sprite that it clips.

use std::ops::Range;

use super::image::{Image, Pixel, TRANSPARENT};
use super::{Atlas, DirtyRegion, Point, Quad, Rgb};

impl DirtyRegion<'_> {
    pub(crate) fn draw(&self, atlas: &Atlas) -> Image {
        let area = self.area;
        let hides_the_rest =
            |quad: &&Quad| quad.is_opaque() && quad.visible().overlap(area) == area;
        let quads = &self.quads[self.quads.iter().rposition(hides_the_rest).unwrap_or(0)..];

        // Enlarged art repeats its rows. Only a row that may differ from the one above is drawn,
        // and the others are copied from above at the end.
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
        let mut rows = Vec::new();
        for quad in quads {
            let part = quad.visible().overlap(area);
            // A band is the rows of the window that one row of a sprite covers.
            let band = quad.source.map_or(quad.to.h, |it| quad.to.h / it.rect.h);
            let mut top = part.y;
            while top < part.bottom() {
                let bottom = (top + band - (top - quad.to.y) % band).min(part.bottom());
                let drawn = (top..bottom).filter(|y| is_new[(y - area.y) as usize]);
                rows.clear();
                rows.extend(drawn.map(|y| image.index(Point::new(part.x, y) - area.corner())));
                let mut band = Band {
                    pixels: &mut image.pixels,
                    rows: &rows,
                    width: part.w as usize,
                };
                match quad.source {
                    Some(place) => band.copy(quad, Point::new(part.x, top), atlas.image(place)),
                    None => band.fill(0..band.width, quad.colour.into(), quad.alpha),
                }
                top = bottom;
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

/// Several rows of the image, on each of which one quad draws the same pixels.
struct Band<'a> {
    pixels: &'a mut [Pixel],
    /// The index in `pixels` at which the quad starts, for each row. There is at least one.
    rows: &'a [usize],
    width: usize,
}

impl Band<'_> {
    fn fill(&mut self, columns: Range<usize>, colour: Pixel, alpha: u8) {
        for &row in self.rows {
            fill(&mut self.pixels[row..][columns.clone()], colour, alpha);
        }
    }

    /// Draws the row of a sprite that falls on the band, which begins at `at` in the window.
    fn copy(&mut self, quad: &Quad, at: Point, sprite: &Image) {
        let (scale, offset) = (quad.to.w / sprite.size.x, at - quad.to.corner());
        let first = sprite.index(Point::new(offset.x / scale, offset.y / scale));
        let (scale, cut_off) = (scale as usize, (offset.x % scale) as usize);
        let source = &sprite.pixels[first..][..(cut_off + self.width).div_ceil(scale)];
        let is_tinted = quad.colour != Rgb::WHITE;
        if quad.is_opaque() && !is_tinted {
            let first = self.rows[0]..self.rows[0] + self.width;
            enlarge(&mut self.pixels[first.clone()], source, scale, cut_off);
            for &row in &self.rows[1..] {
                self.pixels.copy_within(first.clone(), row);
            }
            return;
        }
        // Pixel art is mostly runs of one colour, and each is drawn as one fill.
        let (mut start, mut end) = (0, 0);
        for run in source.chunk_by(|a, b| a == b) {
            end += run.len() * scale;
            let stop = (end - cut_off).min(self.width);
            match run[0] {
                TRANSPARENT => {}
                pixel if is_tinted => {
                    self.fill(start..stop, tinted(pixel, quad.colour), quad.alpha)
                }
                pixel => self.fill(start..stop, pixel, quad.alpha),
            }
            start = stop;
        }
    }
}

/// Writes each pixel of `source` to `row` `scale` times, leaving out the first `cut_off` copies,
/// which are clipped.
fn enlarge(row: &mut [Pixel], source: &[Pixel], scale: usize, cut_off: usize) {
    /// One store of a fixed width is far quicker than a short loop. The next pixel's store covers
    /// whatever this one spills.
    const STORE: usize = 8;
    if scale == 1 {
        return row.copy_from_slice(source);
    }
    let (mut start, width) = (0, row.len());
    for (&pixel, end) in source.iter().zip((scale - cut_off..).step_by(scale)) {
        match row[start..].first_chunk_mut() {
            Some(chunk) if scale <= STORE => *chunk = [pixel; STORE],
            _ => row[start..end.min(width)].fill(pixel),
        }
        start = end;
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
