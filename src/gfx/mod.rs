//! Art, type and colour, and the list of things to draw.

mod rotation;
mod theme;

pub(crate) use rotation::Rotation;
pub(crate) use theme::{Palette, Rgb, Role, Theme};
