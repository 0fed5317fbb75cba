//! The title's picture: the logo over the meadow, where the sapper faces the Mole King.

use crate::generate::{self, BoardSpec};
use crate::gfx::{Biome, Point, Rect, Role, Sheet, Sprite, TileSet};
use crate::grid::Pos;
use crate::rules::{FirstClick, Minefield, Tile};
use crate::ui::{AppState, Painter};

pub(super) struct TitleArt {
    minefield: Minefield,
}

const BIOME: Biome = Biome::Meadow;
const LOGO_STEP: i32 = 37;
const FIELD_SIDE: i32 = 32;
/// The sapper and the Mole King repeat their act after this many ticks.
const ACT: u64 = 360;

impl TitleArt {
    pub(super) fn new() -> Self {
        let spec = BoardSpec::of(FIELD_SIDE as u16, FIELD_SIDE as u16, 130);
        Self {
            minefield: generate::ordinary(spec, FirstClick::Unprotected, Pos::new(0, 0), 1991),
        }
    }

    /// Only small things move, because the renderer pays for the pixels that change.
    pub(super) fn draw(&self, painter: &mut Painter, state: &AppState, ground: i32, tick: u64) {
        let screen = state.screen();
        painter.scenery(BIOME, screen, ground, tick, 3);
        self.draw_minefield(painter, screen, ground + 9);
        let has_room = ground > 150;
        let sky = if has_room { ground - 76 } else { ground - 46 };
        draw_logo(painter, Rect { h: sky, ..screen }, tick);
        let apart = if has_room {
            76
        } else {
            (screen.w / 2 - 46).min(120)
        };
        let at = |x| Point::new(screen.centre().x + x, ground + 1);
        draw_cast(painter, at(-apart), at(apart), tick);
        if has_room {
            for (villager, x) in [(1, 62), (2, 88), (4, 114)] {
                let name = format!("villager_{villager}_idle");
                painter.art(Sheet::Cast, &name, tick, at(-apart - x));
            }
        }
    }

    /// The sapper's side is cleared, and the Mole King's is still to dig.
    fn draw_minefield(&self, painter: &mut Painter, screen: Rect, top: i32) {
        let side = TileSet::LARGE.side();
        let columns = ((screen.w - 8) / side).min(FIELD_SIDE - 4);
        let rows = ((screen.h - top) / side + 1).min(FIELD_SIDE);
        let field = Rect::new(
            (screen.w - columns * side) / 2,
            top,
            columns * side,
            rows * side,
        );
        painter.fill(field.inset(-2, -1), Role::Ink);
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let pos = Pos::new(x as u16, y as u16);
            let is_open = 2 * (x + y % 3) + y < columns + 4 && x + 8 > 2 * y - 2;
            let tile = match (is_open, self.minefield.is_mine(pos)) {
                (false, _) => Tile::Covered,
                (true, true) => Tile::Flag,
                (true, false) => Tile::Number(self.minefield.number(pos)),
            };
            let set = TileSet {
                biome: Some(BIOME),
                variant: ((x * 7 + y * 5) % 13 - 9).max(0) as u8,
                ..TileSet::LARGE
            };
            painter.sprite(
                Sprite::Tile(set, tile),
                field.corner() + Point::new(x, y) * side,
                1,
                None,
            );
        }
        // The field falls into shadow with depth, so that the menu stands out from it.
        for row in 1..rows {
            let strip = Rect::new(field.x, top + row * side, field.w, side);
            painter.wash(strip, Role::Ink, (30 + 18 * row).min(190) as u8);
        }
    }
}

/// The Mole King lobs a mine, and the sapper knocks it back.
fn draw_cast(painter: &mut Painter, sapper: Point, king: Point, tick: u64) {
    const THROWN: u64 = 160;
    const FLIGHT: u64 = 44;
    const STRUCK: u64 = THROWN + FLIGHT;
    const HIT: u64 = STRUCK + FLIGHT;
    let time = tick % ACT;
    let mut act = |sheet, at, script: &[(u64, &str)]| {
        if let Some(&(began, pose)) = script.iter().rfind(|(began, _)| *began <= time) {
            painter.art(sheet, pose, time - began, at);
        }
    };
    let (thrown, hit) = (THROWN - 10, HIT);
    act(
        Sheet::MoleKing,
        king,
        &[
            (0, "idle"),
            (110, "wind_up"),
            (thrown, "attack"),
            (STRUCK, "idle"),
            (hit, "flinch"),
            (hit + 32, "idle"),
        ],
    );
    act(
        Sheet::Cast,
        sapper,
        &[
            (0, "idle"),
            (STRUCK - 8, "dig"),
            (hit, "cheer"),
            (hit + 40, "idle"),
        ],
    );
    painter.art(
        Sheet::Cast,
        "canary_fly",
        tick,
        sapper + Point::new(-24, -28),
    );

    let (spade, nose) = (sapper + Point::new(16, -20), king + Point::new(-24, -36));
    if (THROWN..HIT).contains(&time) {
        let (from_spade, flight) = (time.abs_diff(STRUCK) as i32, FLIGHT as i32);
        let along = (nose - spade) * from_spade;
        let lift = from_spade * (flight - from_spade) / 24;
        let at = spade + Point::new(along.x / flight, along.y / flight - lift);
        painter.art(Sheet::Effects, "mine", time, at);
    } else if (HIT..HIT + Sheet::Effects.animation("blast").duration()).contains(&time) {
        painter.art(Sheet::Effects, "blast", time - HIT, nose);
    }
}

fn draw_logo(painter: &mut Painter, room: Rect, tick: u64) {
    let height = Sprite::Logo('S').size().y;
    let width = LOGO_STEP * Sprite::LOGO.len() as i32;
    let zoom = ((room.w - 16) / width)
        .min((room.h - 8) / height)
        .clamp(1, 2);
    let mut corner = room.centred(width * zoom, height * zoom).corner();
    corner.y = corner.y.max(2);
    for (letter, index) in Sprite::LOGO.chars().zip(0..) {
        // One hop runs along the word in each act.
        let phase = (tick % ACT) as i32 - 5 * index - 40;
        let hop = (phase * (20 - phase) / 16).max(0);
        let at = corner + Point::new(index * LOGO_STEP * zoom, -hop);
        painter.sprite(Sprite::Logo(letter), at, zoom, None);
    }
}
