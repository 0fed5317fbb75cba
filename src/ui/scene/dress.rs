//! What a mode hands the scene to show around and on its board.

use super::cameo::Cameo;
use super::{BoardLayout, Scene};
use crate::gfx::{Biome, Rect, Sheet};
use crate::grid::Pos;
use crate::play::Shaft;
use crate::ui::widgets::{FOOTER, HEADER};
use crate::ui::{Music, Painter, World};

pub(super) trait Dress {
    /// The room that the board has, in units.
    fn board_area(&self, world: &World) -> Rect {
        let mut area = world.screen();
        area.cut_top(HEADER);
        area.cut_bottom(FOOTER);
        area
    }

    /// The part of the board that shows, if the mode decides that and not the player.
    fn shaft(&self) -> Option<Shaft> {
        None
    }

    /// Draws something in place of the whole scene, and returns whether it did.
    fn draw_instead(&self, _painter: &mut Painter, _world: &World) -> bool {
        false
    }

    fn draw_behind(&self, painter: &mut Painter, world: &World);

    fn terrain(&self, _cursor: Pos) -> Terrain {
        Terrain::default()
    }

    /// Whether the board's holes show what lies behind it, rather than a world's rocks.
    fn is_cut_out(&self) -> bool {
        false
    }

    /// Draws over the tiles and under the cursor, in pixels.
    fn draw_on_board(&self, _painter: &mut Painter, _shot: &Shot) {}

    fn draw_in_front(&self, painter: &mut Painter, shot: &Shot);

    /// Whether it changes on every tick.
    fn is_moving(&self) -> bool;

    /// Whether a count is running up, which is heard.
    fn is_counting(&self) -> bool {
        false
    }

    fn music(&self, world: &World) -> Music;
}

/// What a board is made of. The default is the theme's own tiles, with nothing on them.
#[derive(Clone, Debug, Default)]
pub(super) struct Terrain {
    pub(super) biome: Option<Biome>,
    pub(super) is_face_down: bool,
    /// The board has a start on its left and a finish on its right.
    pub(super) has_banks: bool,
    pub(super) path: Vec<Pos>,
    /// Each of these cells shows a sheet's sprite in place of its tile. The first one wins.
    pub(super) ornaments: Vec<(Pos, Sheet, &'static str)>,
    /// These cells are in the dark, and show no number.
    pub(super) unlit: Vec<Pos>,
}

/// One frame's view of a scene.
#[derive(Clone, Copy)]
pub(super) struct Shot<'a> {
    pub(super) world: &'a World,
    pub(super) scene: &'a Scene,
    pub(super) layout: BoardLayout,
    pub(super) area: Rect,
}

impl Shot<'_> {
    /// Each with its age in ticks, oldest first.
    pub(super) fn cameos(&self) -> impl Iterator<Item = (i32, &Cameo)> {
        self.scene.flourishes.cameos(self.world.tick())
    }
}
