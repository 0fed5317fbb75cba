//! A picture as a list of things to draw.

use super::atlas::Place;
use super::{Atlas, Colour, Palette, Point, Rect, Rgb, Rotation, Sprite, font};

/// All lengths are in the pixels of the upright window.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) size: Point,
    pub(crate) palette: Palette,
    pub(crate) ops: Vec<Op>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Fill {
        rect: Rect,
        colour: Colour,
        alpha: u8,
    },
    Sprite {
        sprite: Sprite,
        at: Point,
        scale: i32,
        tint: Option<Colour>,
        alpha: u8,
    },
    /// Text stays text, so that tests can read the screen.
    Text {
        text: String,
        at: Point,
        scale: i32,
        colour: Colour,
        is_outlined: bool,
    },
    /// What follows is confined to this rectangle.
    Clip(Option<Rect>),
}

/// One fill, or one copy from the atlas, in the pixels of the turned window.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Quad {
    /// A fill has no source.
    pub(crate) source: Option<Place>,
    pub(crate) to: Rect,
    pub(crate) clip: Rect,
    /// A copy's colours are multiplied by this.
    pub(crate) colour: Rgb,
    pub(crate) alpha: u8,
}

impl Quad {
    pub(crate) fn is_opaque(&self) -> bool {
        self.alpha == u8::MAX && self.source.is_none_or(|place| place.is_opaque)
    }

    pub(super) fn visible(&self) -> Rect {
        self.to.overlap(self.clip)
    }
}

impl Frame {
    /// What shows of the frame, from back to front. The atlas takes in any sprite that it lacks.
    pub(crate) fn quads(&self, atlas: &mut Atlas, rotation: Rotation) -> Vec<Quad> {
        let mut sprites = Vec::new();
        for op in &self.ops {
            op.for_each_copy(|copy| sprites.push(copy.sprite));
        }
        atlas.set_style(self.palette, rotation);
        let mut places = atlas.places(&sprites).into_iter();

        let window = Rect::at(Point::default(), self.size);
        let mut clip = window;
        let mut quads = Vec::with_capacity(self.ops.len() + sprites.len());
        for op in &self.ops {
            let quad = move |source, to, colour, alpha| Quad {
                source,
                to: rotation.rect(to, self.size),
                clip: rotation.rect(clip, self.size),
                colour: self.palette.resolve(colour),
                alpha,
            };
            match *op {
                Op::Clip(rect) => clip = rect.map_or(window, |rect| rect.overlap(window)),
                Op::Fill {
                    rect,
                    colour,
                    alpha,
                } => quads.push(quad(None, rect, colour, alpha)),
                _ => op.for_each_copy(|copy| {
                    if let Some(place) = places.next().flatten() {
                        let to = Rect::at(copy.at, rotation.size(place.rect.size()) * copy.scale);
                        quads.push(quad(Some(place), to, copy.tint, copy.alpha));
                    }
                }),
            }
        }
        quads.retain(|quad| !quad.visible().is_empty());
        quads
    }
}

/// One sprite of an op.
struct SpriteCopy {
    sprite: Sprite,
    at: Point,
    scale: i32,
    tint: Colour,
    alpha: u8,
}

impl Op {
    fn for_each_copy(&self, mut take: impl FnMut(SpriteCopy)) {
        match *self {
            Op::Fill { .. } | Op::Clip(_) => {}
            Op::Sprite {
                sprite,
                at,
                scale,
                tint,
                alpha,
            } => take(SpriteCopy {
                sprite,
                at,
                scale,
                tint: tint.unwrap_or(Rgb::WHITE.into()),
                alpha,
            }),
            Op::Text {
                ref text,
                at,
                scale,
                colour,
                is_outlined,
            } => {
                let mut write = |sprite: fn(char) -> Sprite, offset: i32, tint| {
                    for (glyph, x) in font::glyphs(text) {
                        take(SpriteCopy {
                            sprite: sprite(glyph),
                            at: at + Point::new(x + offset, offset) * scale,
                            scale,
                            tint,
                            alpha: u8::MAX,
                        });
                    }
                };
                if is_outlined {
                    write(Sprite::GlyphOutline, -1, Rgb::OUTLINE.into());
                }
                write(Sprite::Glyph, 0, colour);
            }
        }
    }
}
