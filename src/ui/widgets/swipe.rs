//! Turns a finger's drag over a list into whole steps.

use crate::gfx::Point;
use crate::ui::World;

/// This holds the pixels that have been dragged since the last whole step.
#[derive(Debug, Default)]
pub(crate) struct Swipe(i32);

impl Swipe {
    /// How many steps of `height` units this much more of the drag completes.
    pub(crate) fn steps(&mut self, by: Point, height: i32, world: &World) -> i32 {
        let (step, dragged) = (height * world.scale(), self.0 + by.y);
        self.0 = dragged % step;
        dragged / step
    }
}
