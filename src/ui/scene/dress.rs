//! What a mode hands the scene to show around its board.

use super::{BoardLayout, Scene};
use crate::gfx::Rect;
use crate::ui::{Music, Painter, World};

pub(super) trait Dress {
    /// The height of all that stands above the board.
    fn header(&self) -> i32;

    fn draw_behind(&self, painter: &mut Painter, world: &World);

    fn draw_in_front(&self, painter: &mut Painter, shot: &Shot);

    /// Whether it changes on every tick.
    fn is_moving(&self) -> bool;

    /// Whether a count is running up, which is heard.
    fn is_counting(&self) -> bool {
        false
    }

    fn music(&self, world: &World) -> Music;
}

/// One frame's view of a scene.
pub(super) struct Shot<'a> {
    pub(super) world: &'a World,
    pub(super) scene: &'a Scene,
    pub(super) layout: BoardLayout,
    pub(super) area: Rect,
}
