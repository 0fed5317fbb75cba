//! A picture as a list of things to draw.

use super::{Atlas, Palette, Point, Rect, Rgb, Role, Sprite, font};

/// In the pixels of the upright window.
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
        role: Role,
        alpha: u8,
    },
    Sprite {
        sprite: Sprite,
        at: Point,
        scale: i32,
        tint: Option<Role>,
    },
    /// Text stays text, so that tests can read the screen.
    Text {
        text: String,
        at: Point,
        scale: i32,
        role: Role,
    },
    /// Confines what follows.
    Clip(Option<Rect>),
}

/// One call to a renderer, in the pixels of the turned window.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Quad {
    Fill {
        rect: Rect,
        colour: Rgb,
        alpha: u8,
    },
    Copy {
        from: Rect,
        to: Rect,
        tint: Rgb,
        opaque: bool,
    },
    Clip(Option<Rect>),
}

impl Frame {
    pub(crate) fn for_each_quad<E>(
        &self,
        atlas: &Atlas,
        mut draw: impl FnMut(Quad) -> Result<(), E>,
    ) -> Result<(), E> {
        let turned = |rect| atlas.rotation.rect(rect, self.size);
        let copy = |sprite: Sprite, at, scale, tint: Option<Role>| {
            let from = atlas.place(sprite);
            Quad::Copy {
                from,
                to: turned(Rect::at(at, atlas.rotation.size(from.size()) * scale)),
                tint: tint.map_or(Rgb::WHITE, |role| self.palette[role]),
                opaque: sprite.is_opaque(),
            }
        };
        for op in &self.ops {
            match *op {
                Op::Fill { rect, role, alpha } => draw(Quad::Fill {
                    rect: turned(rect),
                    colour: self.palette[role],
                    alpha,
                })?,
                Op::Sprite {
                    sprite,
                    at,
                    scale,
                    tint,
                } => draw(copy(sprite, at, scale, tint))?,
                Op::Text {
                    ref text,
                    at,
                    scale,
                    role,
                } => {
                    for (glyph, x) in font::glyphs(text) {
                        let at = at + Point::new(x * scale, 0);
                        draw(copy(Sprite::Glyph(glyph), at, scale, Some(role)))?;
                    }
                }
                Op::Clip(rect) => draw(Quad::Clip(rect.map(turned)))?,
            }
        }
        Ok(())
    }
}
