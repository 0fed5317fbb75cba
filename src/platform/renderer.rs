//! Puts a frame on a canvas. A graphics card copies every quad from the atlas. Without one, the
//! canvas keeps its picture from frame to frame, and only what has changed is drawn again.

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture, TextureCreator};

use crate::gfx::{Atlas, DamageTracker, Frame, Image, Point, Quad, Rect, Rgb, Rotation};

pub(crate) struct Renderer<'a, Context> {
    textures: &'a TextureCreator<Context>,
    atlas: Atlas,
    /// With a graphics card this holds the atlas. Without one it carries each dirty region to the
    /// canvas in turn.
    texture: Option<(Point, Texture<'a>)>,
    damage: DamageTracker,
    /// Tests set this to compare the two ways of drawing.
    pub(super) imitates_a_gpu: bool,
}

/// How much drawing a frame took.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(not(feature = "bench"), allow(dead_code))]
pub(crate) struct DrawCost {
    /// The fills and copies in the frame.
    pub(crate) copies: usize,
    /// The pixels of the window that were drawn.
    pub(crate) pixels: i32,
}

impl<'a, Context> Renderer<'a, Context> {
    pub(crate) fn new(textures: &'a TextureCreator<Context>) -> Self {
        Self {
            textures,
            atlas: Atlas::default(),
            texture: None,
            damage: DamageTracker::default(),
            imitates_a_gpu: false,
        }
    }

    /// Starts again after the graphics device has lost its textures.
    pub(super) fn forget_atlas(&mut self) {
        *self = Self::new(self.textures);
    }

    /// Makes the next frame draw everything, since SDL may have replaced the window's pixels.
    pub(super) fn forget_picture(&mut self) {
        self.damage = DamageTracker::default();
    }

    pub(crate) fn draw<Target: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<Target>,
        frame: &Frame,
        rotation: Rotation,
    ) -> Result<DrawCost, String> {
        let quads = frame.quads(&mut self.atlas, rotation);
        let window = rotation.size(frame.size);
        let pixels = if self.imitates_a_gpu || canvas.info().name != "software" {
            self.draw_everything(canvas, &quads)?;
            window.x * window.y
        } else {
            self.draw_changes(canvas, &quads, window)?
        };
        let copies = quads.len();
        Ok(DrawCost { copies, pixels })
    }

    /// Returns how many pixels it drew.
    fn draw_changes<Target: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<Target>,
        quads: &[Quad],
        window: Point,
    ) -> Result<i32, String> {
        // On a little-endian machine this is the byte order of an `Image`, with alpha ignored.
        let (size, format) = (
            Point::new(window.x, DamageTracker::BLOCK_SIDE),
            PixelFormatEnum::RGB888,
        );
        let strip = texture_of_size(&mut self.texture, self.textures, size, format)?;
        let mut pixels = 0;
        for region in self.damage.dirty_regions(window, quads) {
            let part = Rect::at(Point::default(), region.area.size());
            upload(strip, part, &region.draw(&self.atlas))?;
            canvas.copy(strip, sdl_rect(part), sdl_rect(region.area))?;
            pixels += part.w * part.h;
        }
        Ok(pixels)
    }

    fn draw_everything<Target: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<Target>,
        quads: &[Quad],
    ) -> Result<(), String> {
        let (size, format) = (self.atlas.size(), PixelFormatEnum::BGRA32);
        let atlas = texture_of_size(&mut self.texture, self.textures, size, format)?;
        let (images, needs_clearing) = self.atlas.take_new();
        if needs_clearing {
            upload(atlas, Rect::at(Point::default(), size), &Image::clear(size))?;
        }
        for (rect, image) in images {
            upload(atlas, *rect, image)?;
        }
        for run in quads.chunk_by(|a, b| a.clip == b.clip) {
            canvas.set_clip_rect(sdl_rect(run[0].clip));
            for quad in run {
                draw_quad(canvas, atlas, quad)?;
            }
        }
        Ok(())
    }
}

fn draw_quad<Target: RenderTarget>(
    canvas: &mut Canvas<Target>,
    atlas: &mut Texture,
    quad: &Quad,
) -> Result<(), String> {
    let Rgb(red, green, blue) = quad.colour;
    let blend = if quad.is_opaque() {
        BlendMode::None
    } else {
        BlendMode::Blend
    };
    let Some(place) = quad.source else {
        canvas.set_blend_mode(blend);
        canvas.set_draw_color(Color::RGBA(red, green, blue, quad.alpha));
        return canvas.fill_rect(sdl_rect(quad.to));
    };
    atlas.set_color_mod(red, green, blue);
    atlas.set_alpha_mod(quad.alpha);
    atlas.set_blend_mode(blend);
    canvas.copy(atlas, sdl_rect(place.rect), sdl_rect(quad.to))
}

/// The texture in `slot`, which is replaced if it has another size.
fn texture_of_size<'a, 'slot, Context>(
    slot: &'slot mut Option<(Point, Texture<'a>)>,
    textures: &'a TextureCreator<Context>,
    size: Point,
    format: PixelFormatEnum,
) -> Result<&'slot mut Texture<'a>, String> {
    let texture = match slot.take().filter(|(old_size, _)| *old_size == size) {
        Some((_, texture)) => texture,
        None => textures
            .create_texture_streaming(format, size.x as u32, size.y as u32)
            .map_err(|cause| cause.to_string())?,
    };
    Ok(&mut slot.insert((size, texture)).1)
}

fn upload(texture: &mut Texture, area: Rect, image: &Image) -> Result<(), String> {
    let bytes = image.pixels.as_flattened();
    texture
        .update(sdl_rect(area), bytes, image.size.x as usize * 4)
        .map_err(|cause| cause.to_string())
}

fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.x, rect.y, rect.w as u32, rect.h as u32)
}
