//! The score, the lives, the fuse, the combo and the gear. Lengths are in units.

use super::actors::sapper_feet;
use super::cards::points_shown;
use super::map::node_sprite;
use super::outfitter::gear_icon;
use super::set::Set;
use crate::gfx::{Point, Rect, Rgb, Role, Sheet, Sprite, font};
use crate::play::{Kit, Phase, Run, Shaft, expedition_label};
use crate::ui::scene::cameo::Cameo;
use crate::ui::scene::dress::Shot;
use crate::ui::widgets::{LETTER_HEIGHT, Paint, letters_width, meter, panel};
use crate::ui::{Align, Painter};

const TOP_ROW: i32 = 18;
const HEART: i32 = 12;
const GEAR: i32 = 18;
/// A strip this high has room for a second row under the score.
const TWO_ROWS: i32 = 70;
const FROZEN: Rgb = Rgb(0x7c, 0xd0, 0xff);

pub(super) fn draw(painter: &mut Painter, shot: &Shot, run: &Run, set: &Set) {
    painter.wash(
        Rect {
            h: TOP_ROW + 1,
            ..set.strip
        },
        Role::Ink,
        120,
    );
    let mut strip = set.strip.inset(3, 1);
    let mut row = strip.cut_top(TOP_ROW);
    let points = format!("{:06}", points_shown(run));
    let best = shot.world.best_points(&shot.scene.session);
    let paint = if best.is_some_and(|best| run.points() > best) {
        Paint::Green
    } else {
        Paint::Gold
    };
    painter.letters(
        &points,
        row.cut_left(letters_width(&points) + 4),
        Align::Left,
        paint,
        1,
    );
    lives(painter, shot, run, &mut row);
    painter.outlined(|painter| {
        let label = label(run);
        painter.text(
            &label,
            row.cut_right(font::width(&label) + 3),
            Align::Right,
            Role::Text,
        );
        second_row(painter, shot, run, set, strip.cut_top(font::LINE));
    });
    let icon = node_sprite(run.stage().goal);
    painter.art(Sheet::Effects, icon, 0, row.cut_right(18).centre());
    if !run.stage().is_untimed {
        fuse(painter, shot, run, row.centred(row.w.min(280), row.h));
    }
    match set.sides {
        Some([left, right]) => side_panels(painter, shot, run, left, right),
        None => in_the_strip(painter, run, set),
    }
    if let Some(boss) = run.goal().boss.filter(|_| run.phase() == Phase::Playing) {
        let bar = Rect::at(set.boss_feet() - Point::new(44, 6), Point::new(88, 7));
        painter.fill(bar.inset(-1, -1), Role::Ink);
        meter(painter, bar, boss.health, Role::Danger);
    }
    alarm(painter, shot, run);
    banner(painter, shot, set);
}

/// The stage, and how far its goal has got.
fn label(run: &Run) -> String {
    let passed = run.stage_number() as usize - 1;
    let stage = expedition_label(passed).filter(|_| run.stage().is_campaign);
    match (run.goal().count, stage) {
        (Some((done, all)), _) => format!("{done}/{all}"),
        (None, Some(stage)) => stage,
        (None, None) => format!("ST {}", run.stage_number()),
    }
}

fn second_row(painter: &mut Painter, shot: &Shot, run: &Run, set: &Set, row: Rect) {
    let session = &shot.scene.session;
    let best = match shot.world.best_points(session) {
        _ if session.unranked().is_some() => Some("NOT RANKED".to_owned()),
        Some(best) if run.points() > best => Some("NEW RECORD".to_owned()),
        best => best.map(|best| format!("HI {best}")),
    };
    let has_room = set.strip.h >= TWO_ROWS && (set.sides.is_some() || run.kit().gear.is_empty());
    if let Some(best) = best.filter(|_| has_room) {
        painter.text(&best, row, Align::Left, Role::Text);
    }
    if set.sides.is_none() && run.goal().boss.is_none() {
        mine_count(painter, run, row.centred(row.w, row.h).cut_right(30));
    }
}

fn mine_count(painter: &mut Painter, run: &Run, mut room: Rect) {
    painter.art(Sheet::Effects, "mine", 0, room.cut_left(14).centre());
    let left = run.round().game().mines_left();
    painter.text(&left.to_string(), room, Align::Right, Role::Text);
}

fn lives(painter: &mut Painter, shot: &Shot, run: &Run, row: &mut Rect) {
    let is_cramped = row.w < 200;
    let hearts = if is_cramped { 1 } else { run.lives().max(3) };
    let foot = |slot: Rect| Point::new(slot.centre().x, slot.centre().y + 5);
    let mut room = row.cut_left(if is_cramped {
        HEART + 10
    } else {
        HEART * hearts as i32 + 4
    });
    let lost = Rect {
        x: room.x + HEART * run.lives().min(hearts) as i32,
        w: HEART,
        ..room
    };
    for life in 0..hearts {
        let name = if life < run.lives() {
            "heart"
        } else {
            "heart_empty"
        };
        painter.art(Sheet::Effects, name, 0, foot(room.cut_left(HEART)));
    }
    if is_cramped {
        painter.outlined(|it| it.text(&run.lives().to_string(), room, Align::Centre, Role::Text));
    }
    for (age, _) in shot.cameos().filter(|(_, it)| **it == Cameo::LostHeart) {
        painter.art(Sheet::Effects, "heart_break", age as u64, foot(lost));
    }
}

fn fuse(painter: &mut Painter, shot: &Shot, run: &Run, mut room: Rect) {
    let (tick, hot) = (
        shot.world.tick(),
        if run.fuse_is_low() { "_hot" } else { "" },
    );
    let bomb = room.cut_left(15);
    let mut track = Rect::new(room.x, bomb.y + 7, room.w - 4, 4);
    painter.fill(track.inset(0, 1), Role::Ink);
    let cord = track.cut_left((track.w as f32 * run.fuse()) as i32);
    let piece = Sprite::Art(Sheet::Effects.still(&format!("fuse_cord{hot}"), 0));
    painter.clip(Some(cord));
    for x in (cord.x..cord.right()).step_by(piece.size().x as usize) {
        painter.sprite(piece, Point::new(x, cord.y), 1, None);
    }
    painter.clip(None);
    let foot = Point::new(bomb.x + 8, bomb.y + 17);
    painter.art(Sheet::Effects, &format!("fuse_bomb{hot}"), tick, foot);
    if run.is_clock_stopped() {
        painter.wash(cord, FROZEN, 170);
    } else if run.phase() == Phase::Playing {
        painter.art(
            Sheet::Effects,
            "fuse_spark",
            tick,
            Point::new(cord.right(), cord.y + 2),
        );
    }
}

/// Danger shows on the edge of the board, since that is where the player is looking.
fn alarm(painter: &mut Painter, shot: &Shot, run: &Run) {
    const NEAR_ROOF: u32 = 2 * Shaft::ROW;
    let depth = run.goal().count.map_or(0, |(depth, _)| depth * Shaft::ROW);
    let is_near_the_roof = (run.ground().shaft).is_some_and(|shaft| depth < shaft.roof + NEAR_ROOF);
    if !(run.fuse_is_low() || is_near_the_roof && run.takes_moves()) {
        return;
    }
    let is_lit = !shot.world.config().display.flashes || shot.world.tick() % 30 < 18;
    let (view, unit) = (shot.layout.viewport, shot.layout.unit);
    painter.in_pixels(|painter| {
        let role = if is_lit { Role::Danger } else { Role::Accent };
        let mut frame = view.inset(-4 * unit, -4 * unit);
        if run.ground().shaft.is_none() {
            return painter.outline(frame, 4 * unit, role);
        }
        // The top is left open, where the roof is.
        painter.fill(frame.cut_left(4 * unit), role);
        painter.fill(frame.cut_right(4 * unit), role);
        painter.fill(frame.cut_bottom(4 * unit), role);
    });
}

fn combo_paint(combo: u32) -> Paint {
    match combo {
        ..5 => Paint::Green,
        5..9 => Paint::Gold,
        _ => Paint::Red,
    }
}

fn side_panels(painter: &mut Painter, shot: &Shot, run: &Run, left: Rect, right: Rect) {
    // The panels keep close to a narrow board, where the eye can take them in.
    let gap = (shot.layout.viewport.x / shot.layout.unit - left.right() - 24).max(0);
    let (left, right) = (
        left.moved(Point::new(gap, 8)),
        right.moved(Point::new(-gap, 8)),
    );
    let place = |side: Rect, height| Rect {
        h: height,
        ..side.inset(3, 0)
    };

    let mut room = panel(painter, place(left, 66));
    painter.text("COMBO", room.cut_top(12), Align::Centre, Role::Text);
    let combo = format!("×{}", run.combo());
    painter.headline(
        &combo,
        room.cut_top(2 * LETTER_HEIGHT + 5),
        combo_paint(run.combo()),
    );
    meter(painter, room.inset(1, 1), run.combo_charge(), Role::Accent);

    let has_gear = run.stage().is_campaign;
    let mut room = panel(painter, place(right, if has_gear { 88 } else { 28 }));
    mine_count(painter, run, room.cut_bottom(16).centred(32, 16));
    if has_gear {
        painter.text("GEAR", room.cut_top(12), Align::Centre, Role::Text);
        let corner = room.centred(44, 44).corner();
        for index in 0..Kit::ROOM as i32 {
            let slot = Rect::at(
                corner + Point::new(index % 2, index / 2) * 22,
                Point::new(22, 22),
            );
            painter.fill(slot.inset(1, 1), Role::PanelShade);
            carried(painter, run, index as usize, slot);
        }
    }
}

fn in_the_strip(painter: &mut Painter, run: &Run, set: &Set) {
    let mut slots = Rect::new(2, TOP_ROW + 1, set.strip.w, GEAR);
    for index in 0..Kit::ROOM {
        carried(painter, run, index, slots.cut_left(GEAR));
    }
    if run.combo() > 1 {
        let (feet, combo) = (sapper_feet(run, set), format!("×{}", run.combo()));
        let x = if feet.x < set.strip.w / 2 {
            feet.x + 22
        } else {
            feet.x - 62
        };
        let mut room = Rect::new(x, feet.y - 23, letters_width(&combo).max(24), 21);
        painter.letters(
            &combo,
            room.cut_top(15),
            Align::Centre,
            combo_paint(run.combo()),
            1,
        );
        meter(painter, room.cut_top(5), run.combo_charge(), Role::Accent);
    }
}

fn carried(painter: &mut Painter, run: &Run, index: usize, slot: Rect) {
    if let Some(gear) = run.kit().gear.get(index) {
        let alpha = if run.kit().is_spent(gear) {
            80
        } else {
            u8::MAX
        };
        painter.faded_sprite(
            gear_icon(gear),
            slot.centred(16, 16).corner(),
            1,
            None,
            alpha,
        );
    }
}

/// The latest banner pops up in the sky, between the sapper and the boss.
fn banner(painter: &mut Painter, shot: &Shot, set: &Set) {
    const POP: [i32; 6] = [6, 2, -2, -3, -1, 0];
    let banners = shot.cameos().filter_map(|(age, cameo)| match cameo {
        Cameo::Banner(text, paint) => Some((age, text, *paint)),
        _ => None,
    });
    if let Some((age, text, paint)) = banners.last() {
        let zoom = if set.strip.h >= 110 { 2 } else { 1 };
        let y = TOP_ROW + set.strip.h / 8 + POP.get(age as usize).unwrap_or(&0);
        painter.headline(
            text,
            Rect::new(0, y, set.strip.w, LETTER_HEIGHT * zoom),
            paint,
        );
    }
}
