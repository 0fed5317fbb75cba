//! Draws the tiles in view, and what is laid over them. All in pixels.

use super::camera::FRAME;
use super::{BoardLayout, Outlook, Scene};
use crate::gfx::{Point, Role, Sprite};
use crate::grid::Pos;
use crate::input::Preview;
use crate::play::{Device, Phase, Spot, StageKind};
use crate::rules::{Move, Tile};
use crate::solver::Analysis;
use crate::ui::{Align, Painter, World};

pub(super) fn draw(painter: &mut Painter, world: &World, scene: &Scene, layout: &BoardLayout) {
    let tick = world.tick();
    let mut layout = *layout;
    let shake = scene.flourishes.shake(tick) * layout.unit;
    layout.origin = layout.origin + shake;
    layout.viewport = layout.viewport.moved(shake);

    frame(painter, scene, &layout);
    painter.clip(layout.minimap.map(|_| layout.viewport));
    tiles(painter, scene, &layout, tick);
    if let Some(odds) = &scene.odds {
        chances(painter, scene, odds, &layout);
    }
    scene.flourishes.draw(painter, &layout, tick);
    highlight(painter, scene, &layout);
    if scene.session.takes_moves() {
        cursor(painter, world, scene, &layout);
    }
    painter.clip(None);
}

fn frame(painter: &mut Painter, scene: &Scene, layout: &BoardLayout) {
    let unit = layout.unit;
    let ring = |distance: i32| layout.viewport.inset(-distance * unit, -distance * unit);
    painter.outline(ring(FRAME), unit, Role::Ink);
    painter.bevel(ring(3), unit, Role::PanelLight, Role::PanelShade);
    painter.outline(ring(2), unit, Role::Panel);
    painter.bevel(ring(1), unit, Role::PanelShade, Role::PanelLight);
    if layout.minimap.is_some() {
        painter.fill(layout.viewport, Role::Panel);
    }
    if scene
        .session
        .run()
        .is_some_and(|run| run.kind() == StageKind::Crossing)
    {
        let mut banks = layout.viewport.inset(-FRAME * unit, 0);
        painter.fill(banks.cut_left(FRAME * unit), Role::Good);
        let mut finish = banks.cut_right(FRAME * unit);
        for check in 0..finish.h / (2 * unit) {
            let mut row = finish.cut_top(2 * unit);
            let (near, far) = if check % 2 == 0 {
                (Role::Shine, Role::Ink)
            } else {
                (Role::Ink, Role::Shine)
            };
            painter.fill(row.cut_left(2 * unit), near);
            painter.fill(row, far);
        }
    }
}

fn tiles(painter: &mut Painter, scene: &Scene, layout: &BoardLayout, tick: u64) {
    let game = scene.session.round().game();
    let run = scene.session.run();
    let is_hidden = run.is_some_and(|run| run.phase() == Phase::Card);
    let pressed = pressed_cells(scene);
    for pos in layout.visible() {
        let tile = match game.tile(pos) {
            _ if is_hidden => Tile::Covered,
            _ if pressed.contains(&pos) => Tile::Number(0),
            tile => scene.flourishes.disguise(pos, tile, tick),
        };
        let sprite = Sprite::Tile(layout.zoom.set, tile);
        painter.sprite(sprite, layout.rect(pos).corner(), layout.zoom.scale, None);
    }
    for &pos in run.filter(|_| !is_hidden).map_or(&[][..], |run| run.path()) {
        painter.wash(layout.rect(pos), Role::Good, 36);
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
    let (cell, scale) = (layout.zoom.cell(), layout.zoom.scale);
    for pos in layout.visible() {
        let is_covered = matches!(game.tile(pos), Tile::Covered | Tile::Question);
        let Some(chance) = odds.probability(pos).filter(|_| is_covered) else {
            continue;
        };
        let mut face = layout.rect(pos).inset(scale, scale);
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
        painter.fill(face, ground);
        if ink == Role::Pole {
            painter.wash(face, Role::Danger, (chance * 200.0) as u8);
        }
        let zoom = cell / 10;
        if chance < 1.0 {
            // The tiny digits stand at the top of the line.
            face.y += zoom;
        }
        painter.big_text(&text, face, Align::Centre, ink, zoom);
    }
}

fn highlight(painter: &mut Painter, scene: &Scene, layout: &BoardLayout) {
    let scale = layout.zoom.scale;
    let highlight = &scene.highlight;
    let is_target = |pos| highlight.target.is_some_and(|(target, _)| target == pos);
    for &pos in highlight.related.iter().filter(|&&pos| !is_target(pos)) {
        painter.wash(layout.rect(pos), Role::Accent, 70);
        painter.outline(layout.rect(pos).inset(scale, scale), scale, Role::Accent);
    }
    for &pos in &highlight.numbers {
        let mut rect = layout.rect(pos);
        (rect.w, rect.h) = (rect.w + scale, rect.h + scale);
        painter.wash(rect, Role::Accent, 40);
        painter.outline(rect, scale, Role::Accent);
    }
    if let Some((pos, outlook)) = highlight.target {
        let is_exploded = scene.session.round().game().tile(pos) == Tile::Exploded;
        target(painter, layout, pos, outlook, !is_exploded);
    }
}

pub(super) fn target(
    painter: &mut Painter,
    layout: &BoardLayout,
    pos: Pos,
    outlook: Outlook,
    tint: bool,
) {
    let role = match outlook {
        Outlook::Safe => Role::Good,
        Outlook::Mine => Role::Danger,
        Outlook::Unsure => Role::Accent,
    };
    let (rect, scale) = (layout.rect(pos), layout.zoom.scale);
    if tint {
        painter.wash(rect, role, 130);
    }
    painter.outline(rect.inset(-2 * scale, -2 * scale), scale, Role::Ink);
    painter.outline(rect.inset(-scale, -scale), scale, role);
    painter.outline(rect, scale, Role::Shine);
}

fn cursor(painter: &mut Painter, world: &World, scene: &Scene, layout: &BoardLayout) {
    let rect = layout.rect(scene.session.cursor());
    // A mouse that was nudged and left must not hide the cursor from a player on keys or a pad.
    let is_in_use = |spot: &Spot| world.device == Device::Mouse || spot.cell(layout.size).is_some();
    match scene.session.pointer().filter(is_in_use) {
        Some(spot) if spot.cell(layout.size).is_none() || scene.pressed.is_some() => {}
        Some(_) => painter.wash(rect, Role::TileLight, 70),
        None => {
            let at = rect.corner() - Point::new(2, 2) * layout.zoom.scale;
            painter.sprite(Sprite::Cursor(layout.zoom.set), at, layout.zoom.scale, None);
        }
    }
}
