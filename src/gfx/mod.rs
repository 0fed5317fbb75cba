//! Art, type and colour, and the list of things to draw.

mod art;
mod atlas;
pub(crate) mod font;
mod frame;
mod geometry;
mod rotation;
mod sprite;
mod theme;

pub(crate) use atlas::{Atlas, Image};
pub(crate) use frame::{Frame, Op, Quad};
pub(crate) use geometry::{Point, Rect};
pub(crate) use rotation::Rotation;
pub(crate) use sprite::{Icon, Mood, Sprite, TileSet};
pub(crate) use theme::{Palette, Rgb, Role, Theme};
