//! The score, the lives, the fuse and the banner. Lengths are in units.

use super::cards::points_shown;
use super::layout::{RunLayout, TOP_ROW};
use super::map::goal_sprite;
use crate::gfx::{Point, Rect, Rgb, Role, Sheet, Sprite, font};
use crate::play::{BombState, Phase, Run, Shaft, TICKS_PER_SECOND};
use crate::ui::board::animation::Animation;
use crate::ui::board::run_animation::RunAnimation;
use crate::ui::scene::Scene;
use crate::ui::scene::style::SceneFrame;
use crate::ui::widgets::{LETTER_HEIGHT, Paint, letters_width};
use crate::ui::{Align, AppState, Painter};

const HEART: i32 = 12;
/// A strip this high has room for a second row under the score.
const TWO_ROWS: i32 = 70;
const FROZEN: Rgb = Rgb(0x7c, 0xd0, 0xff);

pub(super) fn draw(painter: &mut Painter, frame: &SceneFrame, run: &Run, set: &RunLayout) {
    let mut strip = set.strip.inset(3, 1);
    let mut row = strip.cut_top(TOP_ROW);
    let points = format!("{:06}", points_shown(run));
    let session = &frame.scene.session;
    let best = frame.state.best_points(session);
    let paint = if session.unranked().is_none() && best.is_some_and(|best| run.points() > best) {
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
    lives(painter, frame, run, &mut row);
    painter.outlined(|painter| {
        let label = label(run);
        painter.text(
            &label,
            row.cut_right(font::width(&label) + 3),
            Align::Right,
            Role::Text,
        );
        second_row(painter, frame, run, set, strip.cut_top(font::LINE));
    });
    let icon = goal_sprite(run.stage().goal);
    painter.art(Sheet::Effects, icon, 0, row.cut_right(18).centre());
    if !run.stage().is_untimed {
        fuse(painter, frame, run, row.centred(row.w.min(280), row.h));
    }
    alarm(painter, frame, run);
    banner(painter, frame, run, set);
}

/// The stage, and how far its goal has got.
fn label(run: &Run) -> String {
    match run.goal().count {
        Some((done, all)) => format!("{done}/{all}"),
        None => run.label(),
    }
}

fn second_row(painter: &mut Painter, frame: &SceneFrame, run: &Run, set: &RunLayout, row: Rect) {
    let session = &frame.scene.session;
    let best = match frame.state.best_points(session) {
        _ if session.unranked().is_some() => Some("NOT RANKED".to_owned()),
        Some(best) if run.points() > best => Some("NEW RECORD".to_owned()),
        best => best.map(|best| format!("HI {best}")),
    };
    // On a narrow screen, gear, banners and a boss's words need this corner.
    let has_a_banner = frame.scene.banner(frame.state).is_some();
    let is_taken = run.goal().boss.is_some() || has_a_banner;
    let has_room = set.strip.h >= TWO_ROWS && (set.sides.is_some() || !is_taken);
    if let Some(best) = best.filter(|_| has_room) {
        painter.text(&best, row, Align::Left, Role::Text);
    }
}

fn lives(painter: &mut Painter, frame: &SceneFrame, run: &Run, row: &mut Rect) {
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
    for (age, _) in frame
        .run_animations()
        .filter(|(_, it)| **it == RunAnimation::LostHeart)
    {
        painter.art(Sheet::Effects, "heart_break", age as u64, foot(lost));
    }
}

fn fuse(painter: &mut Painter, frame: &SceneFrame, run: &Run, mut room: Rect) {
    let (tick, hot) = (
        frame.state.tick(),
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

/// What is about to cost a life, if anything is.
fn danger(run: &Run) -> Option<&'static str> {
    const NEAR_ROOF: u32 = 2 * Shaft::ROW;
    const SOON: u32 = 3 * TICKS_PER_SECOND as u32;
    let ground = run.ground();
    let depth = run.goal().count.map_or(0, |(depth, _)| depth * Shaft::ROW);
    let is_due = |state| matches!(state, BombState::Live(..SOON));
    if run.fuse_is_low() {
        Some("THE FUSE IS LOW!")
    } else if !run.takes_moves() || run.is_in_respite() {
        None
    } else if ground.shaft.is_some_and(|it| depth < it.roof + NEAR_ROOF) {
        Some("THE ROOF IS CLOSE! DIG DOWN")
    } else {
        (ground.bombs.iter().any(|it| is_due(it.state))).then_some("A BOMB IS ABOUT TO GO OFF!")
    }
}

/// Danger shows on the edge of the board, since that is where the player is looking.
fn alarm(painter: &mut Painter, frame: &SceneFrame, run: &Run) {
    let Some(cause) = danger(run) else { return };
    painter.call_out = Some((cause.into(), Role::Accent));
    let is_lit = !frame.state.config().display.flashes || frame.state.tick() % 30 < 18;
    let (view, unit) = (frame.layout.viewport, frame.layout.unit);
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

impl Scene {
    /// Says the banner again in the footer, where the sky is too low to hold both it and a tip.
    pub(crate) fn save_banner_from_a_tip(&mut self, state: &AppState) {
        const HIGH_ENOUGH: i32 = 80;
        if let Some((_, text, _)) = self.banner(state)
            && self.area(state).y < HIGH_ENOUGH
        {
            let call_out = Animation::CallOut(text.into(), Role::Accent);
            self.view.animations.add(vec![call_out], state.tick());
        }
    }

    /// The latest banner's age, words and paint.
    fn banner(&self, state: &AppState) -> Option<(i32, &str, Paint)> {
        let run_animations = self.view.animations.run_animations(state.tick());
        let banners = run_animations.filter_map(|(age, animation)| match animation {
            RunAnimation::Banner(text, paint) => Some((age, text.as_str(), *paint)),
            _ => None,
        });
        banners.last()
    }
}

/// The latest banner pops up in the sky, on a ribbon that lifts it off the scenery.
fn banner(painter: &mut Painter, frame: &SceneFrame, run: &Run, set: &RunLayout) {
    const POP: [i32; 6] = [6, 2, -2, -3, -1, 0];
    let Some((age, text, paint)) = frame.scene.banner(frame.state) else {
        return;
    };
    let mut sky = set.sky(run.goal().boss.is_some());
    let width = letters_width(text);
    let zoom = 1 + i32::from(sky.h >= 90 && 2 * width + 8 <= sky.w);
    sky.cut_top(sky.h / 8 * (zoom - 1));
    let size = Point::new((width * zoom + 8).min(sky.w), LETTER_HEIGHT * zoom + 2);
    let corner = Point::new((set.strip.w - size.x) / 2, sky.y);
    let ribbon = Rect::at(corner, size).kept_in(sky);
    let ribbon = ribbon.moved(Point::new(0, *POP.get(age as usize).unwrap_or(&0)));
    painter.wash(ribbon, Role::Ink, 150);
    painter.headline(text, ribbon, paint);
}
