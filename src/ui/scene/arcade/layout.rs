//! Where the parts of a run's screen are, and which world it is in. Lengths are in units.

use strum::VariantArray;

use crate::gfx::{Biome, Point, Rect, Sheet};
use crate::play::Run;
use crate::ui::AppState;
use crate::ui::widgets::FOOTER;

#[derive(Clone, Copy, Debug)]
pub(super) struct RunLayout {
    pub(super) biome: Biome,
    /// The scenery stands on the bottom edge of this.
    pub(super) strip: Rect,
    pub(super) board: Rect,
    /// A wide screen has a panel to the left of the board and one to the right.
    pub(super) sides: Option<[Rect; 2]>,
}

/// The score, the lives and the fuse share a row of this height.
pub(super) const TOP_ROW: i32 = 18;
const LIP: i32 = 6;
const SIDE: i32 = 72;
/// The scenery gives way until the cells are this large, or it is as low as it can be.
const WANTED_CELL: i32 = 16;
const LOWEST_STRIP: i32 = 48;
const HIGHEST_STRIP: i32 = 130;

/// After the last world the first comes round again.
pub(crate) fn biome_of(world: u32) -> Biome {
    Biome::VARIANTS[world as usize % Biome::VARIANTS.len()]
}

pub(crate) fn boss_of(biome: Biome) -> Sheet {
    match biome {
        Biome::Meadow => Sheet::MoleKing,
        Biome::Caverns => Sheet::Bat,
        Biome::Ruins => Sheet::Octopus,
        Biome::Hive => Sheet::Queen,
        Biome::Foundry => Sheet::Drill,
    }
}

impl RunLayout {
    pub(super) fn of(run: &Run, state: &AppState) -> Self {
        let mut board = state.screen();
        let shaft = run.ground().shaft;
        let rows = shaft.map_or(run.round().game().size().height(), |shaft| shaft.rows);
        let spare = board.h - FOOTER - LIP - 8 - WANTED_CELL * i32::from(rows);
        let strip = board.cut_top(spare.min(board.h / 3).clamp(LOWEST_STRIP, HIGHEST_STRIP));
        board.cut_top(LIP);
        board.cut_bottom(FOOTER);
        let is_wide = board.w >= 19 * WANTED_CELL + 8 + 2 * SIDE;
        Self {
            biome: biome_of(run.stage().world),
            sides: is_wide.then(|| [board.cut_left(SIDE), board.cut_right(SIDE)]),
            strip,
            board,
        }
    }

    /// The point on the ground line that is this many percent of the way across.
    pub(super) fn on_the_ground(&self, percent: i32) -> Point {
        Point::new(self.strip.w * percent / 100, self.strip.bottom() + 1)
    }

    pub(super) fn boss_feet(&self) -> Point {
        let feet = self.on_the_ground(80);
        Point::new(feet.x.min(self.strip.w - 50), feet.y)
    }

    pub(super) fn boss_chest(&self) -> Point {
        self.boss_feet() - Point::new(14, 34)
    }

    /// The part of the strip in which words hide neither the top row nor a boss.
    pub(super) fn sky(&self, has_a_boss: bool) -> Rect {
        let mut sky = self.strip;
        sky.cut_top(TOP_ROW + 2);
        if has_a_boss {
            sky.w = self.boss_feet().x - 50;
        }
        sky
    }
}
