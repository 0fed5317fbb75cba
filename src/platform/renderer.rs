//! Copies a frame from the one atlas texture.

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Canvas, RenderTarget, Texture, TextureCreator};

use crate::gfx::{Atlas, Frame, Quad, Rect, Rgb, Rotation};

pub(crate) struct Renderer<'a, Context> {
    textures: &'a TextureCreator<Context>,
    loaded: Option<(Atlas, Texture<'a>)>,
}

impl<'a, Context> Renderer<'a, Context> {
    pub(crate) fn new(textures: &'a TextureCreator<Context>) -> Self {
        Self {
            textures,
            loaded: None,
        }
    }

    /// For when the graphics device has lost its textures.
    pub(super) fn forget_atlas(&mut self) {
        self.loaded = None;
    }

    pub(crate) fn draw<Target: RenderTarget>(
        &mut self,
        canvas: &mut Canvas<Target>,
        frame: &Frame,
        rotation: Rotation,
    ) -> Result<(), String> {
        self.loaded
            .take_if(|(atlas, _)| atlas.palette != frame.palette || atlas.rotation != rotation);
        let (atlas, texture) = match &mut self.loaded {
            Some(loaded) => loaded,
            empty => empty.insert(upload(self.textures, Atlas::new(frame.palette, rotation))?),
        };
        let blend = |opaque| {
            if opaque {
                BlendMode::None
            } else {
                BlendMode::Blend
            }
        };
        let mut style = None;
        frame.for_each_quad(atlas, |quad| match quad {
            Quad::Fill {
                rect,
                colour: Rgb(r, g, b),
                alpha,
            } => {
                canvas.set_blend_mode(blend(alpha == u8::MAX));
                canvas.set_draw_color(Color::RGBA(r, g, b, alpha));
                canvas.fill_rect(sdl_rect(rect))
            }
            Quad::Copy {
                from,
                to,
                tint,
                opaque,
            } => {
                if style.replace((tint, opaque)) != Some((tint, opaque)) {
                    texture.set_color_mod(tint.0, tint.1, tint.2);
                    texture.set_blend_mode(blend(opaque));
                }
                canvas.copy(texture, sdl_rect(from), sdl_rect(to))
            }
            Quad::Clip(rect) => {
                canvas.set_clip_rect(rect.map(sdl_rect));
                Ok(())
            }
        })
    }
}

fn upload<Context>(
    textures: &TextureCreator<Context>,
    atlas: Atlas,
) -> Result<(Atlas, Texture<'_>), String> {
    let (width, height) = (atlas.image.size.x as u32, atlas.image.size.y as u32);
    // Most windows store pixels this way round, which spares the software renderer a conversion.
    let mut texture = textures
        .create_texture_static(PixelFormatEnum::BGRA32, width, height)
        .map_err(|cause| cause.to_string())?;
    let pixels = atlas.image.bytes.chunks(4);
    let bytes: Vec<u8> = pixels
        .flat_map(|rgba| [rgba[2], rgba[1], rgba[0], rgba[3]])
        .collect();
    texture
        .update(None, &bytes, width as usize * 4)
        .map_err(|cause| cause.to_string())?;
    Ok((atlas, texture))
}

fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.x, rect.y, rect.w as u32, rect.h as u32)
}
