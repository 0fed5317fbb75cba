//! What stands on a run's board. Lengths are in pixels.

use super::cards::tally_delay;
use super::set::land_of;
use crate::gfx::{Land, Point, Rect, Rgb, Role, Sheet};
use crate::grid::Pos;
use crate::play::{BombState, GoalKind, Phase, PrizeKind, Run, Shaft, TICKS_PER_SECOND, Twist};
use crate::rules::Tile;
use crate::ui::scene::cameo::Cameo;
use crate::ui::scene::dress::{Shot, Terrain};
use crate::ui::{Align, Painter};

/// The sapper's lamp lights the cells this near to the cursor.
const LAMP: u16 = 2;
/// A bomb's count turns red with this many seconds to go.
const URGENT: u32 = 5;

/// Which of the four villagers is caged at a cell, from 1.
pub(super) fn villager_at(pos: Pos) -> usize {
    usize::from(pos.x + pos.y) % 4 + 1
}

pub(super) fn terrain(run: &Run, cursor: Pos) -> Terrain {
    const CAPTIVES: [&str; 4] = ["captive_1", "captive_2", "captive_3", "captive_4"];
    let (ground, game) = (run.ground(), run.round().game());
    let land = land_of(run.stage().world);
    let mut ornaments = Vec::from_iter(
        ground
            .markers
            .iter()
            .map(|&pos| (pos, land.sheet(), "marker")),
    );
    ornaments.extend(
        ground
            .twisted
            .iter()
            .filter_map(|&(pos, twist)| match twist {
                Twist::Dirt => Some((pos, Land::Meadow.sheet(), "mask")),
                Twist::Honey => Some((pos, Land::Hive.sheet(), "mask")),
                Twist::Arms | Twist::Dark => None,
            }),
    );
    ornaments.extend(ground.prizes.iter().map(|prize| match prize.kind {
        PrizeKind::Chest => (prize.at, Sheet::Effects, "chest"),
        PrizeKind::Captive => (prize.at, Sheet::Cast, CAPTIVES[villager_at(prize.at) - 1]),
    }));
    ornaments.extend(ground.bombs.iter().map(|bomb| match bomb.state {
        BombState::Live(_) => (bomb.at, Sheet::Effects, "bomb"),
        BombState::Disarmed => (bomb.at, Sheet::Effects, "bomb_safe"),
        BombState::Spent => (bomb.at, Sheet::Effects, "mine"),
    }));
    let worn = game
        .shape()
        .cells()
        .filter(|&pos| game.tile(pos) == Tile::Hidden);
    ornaments.extend(worn.map(|pos| (pos, Land::Ruins.sheet(), "mask")));
    let is_unlit = |&pos: &Pos| ground.is_dark && game.shape().distance(pos, cursor) > LAMP;
    Terrain {
        land: Some(land),
        is_face_down: run.phase() == Phase::Card,
        has_banks: run.stage().goal == GoalKind::Crossing,
        path: run.goal().path,
        ornaments,
        unlit: game.size().positions().filter(is_unlit).collect(),
    }
}

pub(super) fn draw(painter: &mut Painter, shot: &Shot, run: &Run) {
    let (ground, layout, tick) = (run.ground(), &shot.layout, shot.world.tick());
    for &(pos, twist) in &ground.twisted {
        if twist == Twist::Arms {
            on_cell(
                painter,
                shot,
                pos,
                Sheet::Effects,
                "arm",
                tick + u64::from(pos.x) * 9,
            );
        }
    }
    for &pos in &ground.threatened {
        on_cell(painter, shot, pos, Sheet::Effects, "warning", tick);
    }
    for prize in &ground.prizes {
        layout.silhouette(prize.at).outline(painter, Role::Accent);
    }
    for bomb in &ground.bombs {
        let cell = layout.silhouette(bomb.at);
        match bomb.state {
            BombState::Live(ticks) => {
                cell.outline(painter, Role::Danger);
                countdown(painter, shot, run, bomb.at, ticks);
            }
            BombState::Spent => cell.wash(painter, Role::Danger, 90),
            BombState::Disarmed => {}
        }
    }
    for (age, cameo) in shot.cameos() {
        match cameo {
            Cameo::Lit(numbers) => {
                for &pos in numbers {
                    layout
                        .silhouette(pos)
                        .wash(painter, Role::Good, (100 - 2 * age) as u8);
                    layout.silhouette(pos).outline(painter, Role::Good);
                }
            }
            &Cameo::Burst(pos, name) if age as u64 <= Sheet::Effects.animation(name).duration() => {
                on_cell(painter, shot, pos, Sheet::Effects, name, age as u64);
            }
            _ => {}
        }
    }
    let is_flying = shot
        .cameos()
        .any(|(_, it)| matches!(it, Cameo::CanaryFlight(_)));
    if let Some(pos) = ground.canary {
        layout.silhouette(pos).wash(painter, Role::Good, 110);
        layout.silhouette(pos).outline(painter, Role::Good);
        if !is_flying {
            on_cell(painter, shot, pos, Sheet::Cast, "canary_sing", tick);
        }
    }
    if let Some(shaft) = ground.shaft {
        rubble(painter, shot, shaft);
    }
    if run.phase() == Phase::Tally {
        let way = run.way_through();
        let step = run.phase_ticks() as usize * way.len() / tally_delay(run) as usize;
        if let Some(&pos) = way.get(step) {
            on_cell(painter, shot, pos, Sheet::Cast, "walker", tick);
        }
    }
}

/// Centres an animation on a cell, in the cell's own size of dot.
fn on_cell(painter: &mut Painter, shot: &Shot, pos: Pos, sheet: Sheet, name: &str, age: u64) {
    let (animation, dot) = (sheet.animation(name), shot.layout.zoom.dot());
    let size = animation.size * dot;
    let corner = shot.layout.rect(pos).centred(size.x, size.y).corner();
    painter.big_art(sheet, name, age, corner + animation.anchor() * dot, dot);
}

/// Shows the time that a bomb has left, or the digs where nothing is timed.
fn countdown(painter: &mut Painter, shot: &Shot, run: &Run, pos: Pos, ticks: u32) {
    let step = if run.stage().is_untimed {
        Run::TICKS_A_DIG
    } else {
        TICKS_PER_SECOND as u32
    };
    let left = ticks.div_ceil(step).min(99);
    let (cell, dot) = (shot.layout.rect(pos), shot.layout.zoom.dot());
    if left <= URGENT {
        shot.layout.silhouette(pos).spotlight(painter, Role::Danger);
    }
    let place = cell.inset(-dot * 2, 0).moved(Point::new(0, dot));
    painter.outlined(|painter| {
        painter.big_text(&left.to_string(), place, Align::Centre, Rgb::WHITE, dot);
    });
}

/// Fills what the roof has buried, and hangs a little over the top of the view.
fn rubble(painter: &mut Painter, shot: &Shot, shaft: Shaft) {
    let (view, zoom) = (shot.layout.viewport, shot.layout.zoom);
    let buried = (shaft.roof - shaft.top) as i32 * zoom.pitch() / Shaft::ROW as i32;
    let (side, lowest) = (
        16 * zoom.dot(),
        view.y + buried / zoom.dot() * zoom.dot() + 2 * zoom.dot(),
    );
    let top = view.y - 14 * shot.layout.unit;
    painter.clip(Some(Rect::new(view.x, top, view.w, view.h)));
    for (y, row) in (top..=lowest).rev().step_by(side as usize).zip(0..) {
        for x in (view.x - row % 2 * side / 2..view.right() + side).step_by(side as usize) {
            painter.big_art(Sheet::Effects, "rubble", 0, Point::new(x, y), zoom.dot());
        }
    }
    painter.clip(Some(view));
}
