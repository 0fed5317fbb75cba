//! What a mode hands the scene to show around and on its board.

use super::Scene;
use crate::gfx::Rect;
use crate::grid::Pos;
use crate::ui::board::run_animation::RunAnimation;
use crate::ui::board::{BoardLayout, BoardSkin, usual_area};
use crate::ui::{AppState, Music, Painter};

pub(super) trait SceneStyle {
    /// The room that the board has, in units.
    fn board_area(&self, state: &AppState) -> Rect {
        usual_area(state)
    }

    /// How much of that room is kept for what runs under the board's frame.
    fn room_below(&self) -> i32 {
        0
    }

    /// Draws something in place of the whole scene, and returns whether it did.
    fn draw_instead(&self, _painter: &mut Painter, _state: &AppState) -> bool {
        false
    }

    fn draw_behind(&self, painter: &mut Painter, state: &AppState);

    fn skin(&self, _cursor: Pos) -> BoardSkin {
        BoardSkin::default()
    }

    /// Draws over the tiles and under the cursor, in pixels.
    fn draw_on_board(&self, _painter: &mut Painter, _frame: &SceneFrame) {}

    fn draw_in_front(&self, painter: &mut Painter, frame: &SceneFrame);

    /// Whether it changes on every tick.
    fn is_moving(&self) -> bool;

    /// Whether a count is running up, which is heard.
    fn is_counting(&self) -> bool {
        false
    }

    fn music(&self, state: &AppState) -> Music;
}

/// One frame's view of a scene.
#[derive(Clone, Copy)]
pub(super) struct SceneFrame<'a> {
    pub(super) state: &'a AppState,
    pub(super) scene: &'a Scene,
    pub(super) layout: BoardLayout,
    pub(super) area: Rect,
}

impl SceneFrame<'_> {
    /// Each with its age in ticks, oldest first.
    pub(super) fn run_animations(&self) -> impl Iterator<Item = (i32, &RunAnimation)> {
        self.scene.view.animations.run_animations(self.state.tick())
    }
}
