//! Draws the tiles in view, and what is laid over them. All lengths are in pixels.

use super::{BoardLayout, Outlook, Scene, border};
use crate::gfx::{Land, Point, Role, Sprite, TileSet};
use crate::grid::Pos;
use crate::input::Preview;
use crate::play::{Device, GoalKind, Phase, Spot};
use crate::random::{Random, Stream};
use crate::rules::{Move, Tile};
use crate::solver::Analysis;
use crate::ui::{Align, Painter, World};

/// How a board is dressed. The default is the theme's own tiles, which have no markers or masks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dress<'a> {
    pub(super) land: Option<Land>,
    /// These cells show the world's `marker` in place of their tile.
    pub(super) markers: &'a [Pos],
    /// These cells show the world's `mask` in place of their tile.
    pub(super) masks: &'a [Pos],
}

pub(super) fn draw(painter: &mut Painter, world: &World, scene: &Scene, layout: &BoardLayout) {
    draw_dressed(painter, world, scene, layout, Dress::default());
}

pub(super) fn draw_dressed(
    painter: &mut Painter,
    world: &World,
    scene: &Scene,
    layout: &BoardLayout,
    dress: Dress,
) {
    let (game, tick) = (scene.session.round().game(), world.tick());
    let mut layout = *layout;
    let shake = scene.flourishes.shake(tick) * layout.unit;
    layout.origin = layout.origin + shake;
    layout.viewport = layout.viewport.moved(shake);
    let set = TileSet {
        land: dress.land,
        ..TileSet::plain(layout.zoom)
    };
    let is_solid = |&pos: &Pos| game.tile(pos) != Tile::Hole;
    let (cells, holes): (Vec<_>, Vec<_>) = layout.visible().partition(is_solid);
    let is_ragged = layout.zoom.is_hex() || !holes.is_empty();

    match dress.land {
        Some(land) => {
            painter.use_palette_of(land);
            let backing = layout.viewport.inset(0, -layout.unit);
            painter.wash(
                backing,
                Role::Ink,
                if layout.zoom.is_hex() { 130 } else { u8::MAX },
            );
            border::posts(painter, land, &layout);
        }
        None if is_ragged && layout.minimap.is_none() => {}
        None => border::frame(painter, &layout),
    }
    let run = scene.session.run();
    if run.is_some_and(|run| run.stage().goal == GoalKind::Crossing) {
        border::banks(painter, &layout);
    }
    painter.clip(layout.minimap.map(|_| layout.viewport));
    if is_ragged && dress.land.is_none() {
        let roles = [Role::Ink, Role::PanelLight, Role::PanelShade];
        border::contour(painter, game, &layout, &roles);
    }
    tiles(painter, scene, &layout, dress, tick);
    if let Some(odds) = &scene.odds {
        chances(painter, scene, odds, &layout);
    }
    scene.flourishes.draw(painter, &layout, set, &cells, tick);
    highlight(painter, scene, &layout);
    if scene.session.takes_moves() {
        cursor(painter, world, scene, &layout);
    }
    painter.clip(None);
}

fn tiles(painter: &mut Painter, scene: &Scene, layout: &BoardLayout, dress: Dress, tick: u64) {
    let game = scene.session.round().game();
    let run = scene.session.run();
    let is_face_down = run.is_some_and(|run| run.phase() == Phase::Card);
    let pressed = pressed_cells(scene);
    for cell in layout.visible_with_rim() {
        let pos = layout.wrapped(cell);
        let tile = match game.tile(pos) {
            Tile::Hole if dress.land.is_none() => continue,
            Tile::Hole => Tile::Hole,
            _ if is_face_down => Tile::Covered,
            _ if pressed.contains(&pos) => Tile::Number(0),
            tile => scene.flourishes.disguise(pos, tile, tick),
        };
        let sprite = dress.sprite(layout, pos, tile, tick);
        painter.sprite(sprite, layout.rect_of(cell).corner(), 1, None);
        if layout.size.at(cell.x, cell.y).is_none() {
            let echo = layout.silhouette_of(cell);
            echo.wash(painter, Role::Backdrop, 150);
        }
    }
    for &pos in run
        .filter(|_| !is_face_down)
        .map_or(&[][..], |run| run.goal().path)
    {
        layout.silhouette(pos).wash(painter, Role::Good, 36);
    }
}

impl Dress<'_> {
    fn sprite(&self, layout: &BoardLayout, pos: Pos, tile: Tile, tick: u64) -> Sprite {
        /// The plain covered cell is the commonest.
        const VARIANTS: [u8; 8] = [0, 0, 1, 0, 2, 0, 3, 0];
        let mut set = TileSet::plain(layout.zoom);
        let Some(land) = self.land else {
            return Sprite::Tile(set, tile);
        };
        set.land = Some(land);
        let seed = u64::from(pos.x) << 16 | u64::from(pos.y);
        let scatter = Random::new(seed, Stream::Cosmetic).between(0, 255) as u64;
        for (cells, name) in [(self.markers, "marker"), (self.masks, "mask")] {
            if cells.contains(&pos) {
                return Sprite::Ornament(set, land.sheet().still(name, tick + scatter));
            }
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
        return Vec::new();
    };
    let mut cells = game.targets(Move::Dig(pos));
    if preview == Preview::Block || game.resolve(Move::Dig(pos)) == Move::Chord(pos) {
        cells.extend(game.unflagged_around(pos));
    }
    cells
}

fn chances(painter: &mut Painter, scene: &Scene, odds: &Analysis, layout: &BoardLayout) {
    const TINY_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let game = scene.session.round().game();
    for pos in layout.visible() {
        let is_covered = matches!(game.tile(pos), Tile::Covered | Tile::Question);
        let Some(chance) = odds.probability(pos).filter(|_| is_covered) else {
            continue;
        };
        let face = layout.silhouette(pos).grown(-1);
        let (text, ground, ink) = match chance {
            0.0 => (TINY_DIGITS[0].to_string(), Role::Good, Role::Panel),
            1.0 => ("*".to_owned(), Role::Danger, Role::Panel),
            _ => {
                let percent = ((chance * 100.0).round() as usize).clamp(1, 99);
                let digits = [percent / 10, percent % 10].map(|digit| TINY_DIGITS[digit]);
                let digits = digits.iter().skip(usize::from(percent < 10));
                // Far from any number every cell has the same odds, so those keep quiet.
                let is_near = game.size().neighbours(pos).any(|near| game.is_open(near));
                (
                    digits.collect(),
                    Role::Tile,
                    if is_near { Role::Pole } else { Role::TileShade },
                )
            }
        };
        face.wash(painter, ground, u8::MAX);
        if ink == Role::Pole {
            face.wash(painter, Role::Danger, (chance * 200.0) as u8);
        }
        let (mut place, zoom) = (layout.rect(pos), layout.zoom.cell() / 10);
        if chance < 1.0 {
            // The tiny digits stand at the top of the line.
            place.y += zoom;
        }
        painter.big_text(&text, place, Align::Centre, ink, zoom);
    }
}

fn highlight(painter: &mut Painter, scene: &Scene, layout: &BoardLayout) {
    let highlight = &scene.highlight;
    let is_target = |pos| highlight.target.is_some_and(|(target, _)| target == pos);
    for &pos in highlight.related.iter().filter(|&&pos| !is_target(pos)) {
        let cell = layout.silhouette(pos);
        cell.wash(painter, Role::Accent, 70);
        cell.grown(-1).outline(painter, Role::Accent);
    }
    for &pos in &highlight.numbers {
        let cell = layout.silhouette(pos);
        cell.wash(painter, Role::Accent, 40);
        cell.outline(painter, Role::Accent);
    }
    if let Some((pos, outlook)) = highlight.target {
        let role = match outlook {
            Outlook::Safe => Role::Good,
            Outlook::Mine => Role::Danger,
            Outlook::Unsure => Role::Accent,
        };
        if scene.session.round().game().tile(pos) != Tile::Exploded {
            layout.silhouette(pos).wash(painter, role, 130);
        }
        layout.silhouette(pos).spotlight(painter, role);
    }
}

fn cursor(painter: &mut Painter, world: &World, scene: &Scene, layout: &BoardLayout) {
    let pos = scene.session.cursor();
    // A mouse that was nudged and left must not hide the cursor from a player on keys or a pad.
    let is_in_use = |spot: &Spot| world.device == Device::Mouse || spot.cell(layout.size).is_some();
    let is_hole = |pos| scene.session.round().game().tile(pos) == Tile::Hole;
    match scene.session.pointer().filter(is_in_use) {
        Some(spot) if spot.cell(layout.size).is_none_or(is_hole) => {}
        Some(_) if scene.pressed.is_some() => {}
        Some(_) => layout.silhouette(pos).wash(painter, Role::TileLight, 70),
        None => {
            let at = layout.rect(pos).corner() - Point::new(2, 2) * layout.zoom.dot();
            painter.sprite(Sprite::Cursor(TileSet::plain(layout.zoom)), at, 1, None);
        }
    }
}
