//! Draws the tiles in view, and what is laid over them. All lengths are in pixels.

use super::dress::{Dress, Shot, Terrain};
use super::{BoardLayout, Scene, border, guides};
use crate::gfx::{Point, Role, Sprite, TileSet};
use crate::grid::Pos;
use crate::input::Preview;
use crate::random::{Random, Stream};
use crate::rules::{Move, Tile};
use crate::ui::Painter;

pub(super) fn draw(painter: &mut Painter, shot: &Shot, dress: &dyn Dress) {
    let Shot {
        world,
        scene,
        mut layout,
        ..
    } = *shot;
    let terrain = &dress.terrain(scene.session.cursor());
    let (shape, tick) = (scene.session.round().game().shape(), world.tick());
    let shake = scene.flourishes.shake(tick) * layout.unit;
    layout.origin = layout.origin + shake;
    layout.viewport = layout.viewport.moved(shake);
    let set = TileSet {
        biome: terrain.biome,
        ..TileSet::plain(layout.zoom)
    };
    let is_ragged = layout.zoom.is_hex() || shape.has_holes();

    match terrain.biome {
        Some(biome) if dress.is_cut_out() => painter.use_palette_of(biome),
        Some(biome) => {
            painter.use_palette_of(biome);
            let backing = layout.viewport.inset(0, -layout.unit);
            painter.wash(
                backing,
                Role::Ink,
                if layout.zoom.is_hex() { 130 } else { u8::MAX },
            );
            border::posts(painter, biome, &layout);
        }
        None if is_ragged && layout.minimap.is_none() => {}
        None => border::frame(painter, &layout),
    }
    if terrain.has_banks {
        border::banks(painter, &layout);
    }
    let scrolls = layout.minimap.is_some() || dress.shaft().is_some();
    painter.clip(scrolls.then_some(layout.viewport));
    let in_view = layout.visible_with_rim();
    let (mut cells, rim): (Vec<_>, Vec<_>) =
        in_view.partition(|cell| layout.size.at(cell.x, cell.y).is_some());
    tiles(painter, scene, &layout, terrain, &rim, tick);
    for cell in rim {
        layout
            .silhouette_of(cell)
            .wash(painter, Role::Backdrop, 150);
    }
    if dress.is_cut_out() {
        cells.retain(|&cell| shape.contains(layout.wrapped(cell)));
    }
    if shape.wraps() || dress.is_cut_out() || (is_ragged && terrain.biome.is_none()) {
        border::contour(painter, shape, &layout);
    }
    tiles(painter, scene, &layout, terrain, &cells, tick);
    for &pos in terrain.path.iter().filter(|_| !terrain.is_face_down) {
        layout.silhouette(pos).wash(painter, Role::Good, 52);
    }
    for &pos in &terrain.unlit {
        layout.silhouette(pos).wash(painter, Role::Ink, 190);
    }
    if let Some(odds) = &scene.odds {
        guides::chances(painter, scene, odds, &layout);
    }
    scene.flourishes.draw(painter, &layout, shape, set, tick);
    dress.draw_on_board(painter, &Shot { layout, ..*shot });
    guides::highlight(painter, scene, &layout);
    if scene.session.takes_moves() {
        guides::counted_cells(painter, scene, &layout);
        guides::cursor(painter, scene, &layout);
    }
    painter.clip(None);
}

/// Draws the tiles at these columns and rows, which may be in the rim.
fn tiles(
    painter: &mut Painter,
    scene: &Scene,
    layout: &BoardLayout,
    terrain: &Terrain,
    cells: &[Point],
    tick: u64,
) {
    let (game, pressed) = (scene.session.round().game(), pressed_cells(scene));
    for &cell in cells {
        let pos = layout.wrapped(cell);
        let tile = match game.tile(pos) {
            Tile::Hole if terrain.biome.is_none() => continue,
            Tile::Hole => Tile::Hole,
            _ if terrain.is_face_down => Tile::Covered,
            Tile::Number(_) if terrain.unlit.contains(&pos) => Tile::Number(0),
            _ if pressed.contains(&pos) => Tile::Number(0),
            tile => scene.flourishes.disguise(pos, tile, tick),
        };
        let sprite = terrain.sprite(layout, pos, tile, tick);
        painter.sprite(sprite, layout.rect_of(cell).corner(), 1, None);
    }
}

impl Terrain {
    fn sprite(&self, layout: &BoardLayout, pos: Pos, tile: Tile, tick: u64) -> Sprite {
        /// The plain covered cell is the commonest.
        const VARIANTS: [u8; 8] = [0, 0, 1, 0, 2, 0, 3, 0];
        let mut set = TileSet::plain(layout.zoom);
        let Some(biome) = self.biome else {
            return Sprite::Tile(set, tile);
        };
        set.biome = Some(biome);
        let seed = u64::from(pos.x) << 16 | u64::from(pos.y);
        let scatter = Random::new(seed, Stream::Cosmetic).between(0, 255) as u64;
        let ornament = self.ornaments.iter().find(|ornament| ornament.0 == pos);
        if let Some((_, sheet, name)) = ornament.filter(|_| !self.is_face_down) {
            return Sprite::Ornament(set, sheet.still(name, tick + scatter));
        }
        set.variant = match tile {
            Tile::Covered | Tile::Flag | Tile::Question => VARIANTS[scatter as usize % 8],
            Tile::Hole => (scatter % 2) as u8,
            _ => 0,
        };
        Sprite::Tile(set, tile)
    }
}

fn pressed_cells(scene: &Scene) -> Vec<Pos> {
    let game = scene.session.round().game();
    let held = scene
        .pressed
        .filter(|(_, pos)| scene.session.takes_moves() && game.size().contains(*pos));
    let Some((preview, pos)) = held else {
        return scene.session.cells_awaiting_ruling();
    };
    let mut cells = game.targets(Move::Dig(pos));
    if preview == Preview::Block || game.resolve(Move::Dig(pos)) == Move::Chord(pos) {
        cells.extend(game.unflagged_around(pos));
    }
    cells
}
