//! What a run adds to the scene: the fuse, the combo, stage cards and tallies.

use super::dress::{Dress, Shot};
use super::hud;
use crate::gfx::{Icon, Mood, Rect, Role, font};
use crate::play::{GoalKind, Phase, Run};
use crate::sound::Tune;
use crate::ui::widgets::{HEADER, ROW, backdrop, bar, meter, panel, paragraph_height};
use crate::ui::{Align, Music, Painter, World};

const STRIP: i32 = 16;
const COMBO_WIDTH: i32 = 76;
const PUZZLES_WIDTH: i32 = 28;

/// The sweep has the board to itself for this many ticks before the tally.
const TALLY_DELAY: u32 = 24;
const TICKS_A_LINE: u32 = 18;

impl Dress for Run {
    fn header(&self) -> i32 {
        HEADER + STRIP
    }

    fn draw_behind(&self, painter: &mut Painter, world: &World) {
        painter.shift_palette(self.stage().world);
        backdrop(painter, world, false);
    }

    fn draw_in_front(&self, painter: &mut Painter, shot: &Shot) {
        let mood = match self.phase() {
            Phase::Over => Some(Mood::Dead),
            Phase::Tally => Some(Mood::Cool),
            Phase::Card | Phase::Playing => self.fuse_is_low().then_some(Mood::Surprised),
        };
        let room = hud::draw(painter, shot, &format!("{:6}", points_shown(self)), mood);
        lives(painter, self, room);
        draw(painter, shot.world, self, shot.area);
    }

    fn is_moving(&self) -> bool {
        self.phase() != Phase::Over
    }

    fn is_counting(&self) -> bool {
        let end = TALLY_DELAY + TICKS_A_LINE * self.tally().len() as u32;
        self.phase() == Phase::Tally && (TALLY_DELAY..end).contains(&self.phase_ticks())
    }

    fn music(&self, _: &World) -> Music {
        match self.stage().goal {
            _ if self.phase() == Phase::Over => Music::Silence,
            GoalKind::Bonus => Music::Play(Tune::Bonus),
            _ => Music::Play(Tune::Stage(self.stage().world)),
        }
    }
}

fn draw(painter: &mut Painter, world: &World, run: &Run, area: Rect) {
    bar(painter, Rect::new(0, HEADER, world.screen().w, STRIP));
    let mut strip = gauges(world);
    combo(painter, run, strip.cut_right(COMBO_WIDTH));
    if let Some((puzzle, puzzles)) = run.goal().count {
        painter.text(
            &format!("{puzzle}/{puzzles}"),
            strip.cut_right(PUZZLES_WIDTH),
            Align::Right,
            Role::Text,
        );
    }
    fuse(painter, world, run, strip);
    match run.phase() {
        Phase::Card => card(painter, run, area),
        Phase::Tally if run.phase_ticks() >= TALLY_DELAY => tally(painter, run, area),

        _ => {}
    }
}

fn gauges(world: &World) -> Rect {
    let width = world.screen().w;
    Rect::new(0, HEADER, width, STRIP).centred((width - 8).min(400), STRIP)
}

/// Slides a pop-up that reaches into the strip clear of the figures there.
pub(super) fn clear_of_figures(place: Rect, world: &World) -> Rect {
    let mut bounds = world.screen();
    if place.y <= HEADER + STRIP {
        bounds.w = gauges(world).right() - COMBO_WIDTH - PUZZLES_WIDTH;
    }
    place.kept_in(bounds)
}

/// The score, less what the tally has yet to count.
fn points_shown(run: &Run) -> u64 {
    if run.phase() != Phase::Tally {
        return run.points();
    }
    let awarded: u64 = run.tally().iter().map(|line| line.points).sum();
    run.points() - awarded + counted(run).sum::<u64>()
}

/// How far each line of the tally that has appeared has counted.
fn counted(run: &Run) -> impl Iterator<Item = u64> {
    run.tally().iter().zip(0..).map_while(|(line, index)| {
        let age = run
            .phase_ticks()
            .checked_sub(TALLY_DELAY + index * TICKS_A_LINE)?;
        Some(line.points * u64::from(age.min(TICKS_A_LINE)) / u64::from(TICKS_A_LINE))
    })
}

fn fuse(painter: &mut Painter, world: &World, run: &Run, mut room: Rect) {
    painter.icon(Icon::Bomb, room.cut_left(12), None);
    let mut ash = room.inset(0, 6);
    ash.cut_right(4);
    painter.fill(ash.inset(0, 1), Role::PanelLight);
    let mut cord = ash.cut_left((ash.w as f32 * run.fuse()) as i32);
    let tip = Rect::new(cord.right(), cord.y, 1, cord.h);
    let (strand, twist) = if run.fuse_is_low() {
        (Role::Danger, Role::Blast)
    } else {
        (Role::Face, Role::FaceShade)
    };
    painter.fill(cord, strand);
    while cord.w >= 5 {
        painter.fill(cord.cut_left(5).cut_right(2), twist);
    }
    if run.phase() == Phase::Playing {
        let spark = if world.tick() % 12 < 6 {
            Icon::Spark
        } else {
            Icon::SparkTurned
        };
        painter.icon(spark, tip, None);
    }
}

fn combo(painter: &mut Painter, run: &Run, mut room: Rect) {
    let (role, zoom) = match run.combo() {
        ..=1 => (Role::TextDim, 1),
        2..=4 => (Role::Text, 1),
        5..=8 => (Role::Accent, 2),
        _ => (Role::Good, 2),
    };
    meter(
        painter,
        room.cut_right(44).inset(0, 4),
        run.combo_charge(),
        Role::Led,
    );
    room.cut_right(3);
    painter.big_text(&format!("x{}", run.combo()), room, Align::Right, role, zoom);
}

fn card(painter: &mut Painter, run: &Run, area: Rect) {
    const WIDTH: i32 = 220;
    let goal = run.goal().task;
    let height = 48 + paragraph_height(goal, WIDTH - 12);
    let mut room = panel(painter, area.centred(WIDTH, height));
    let stage = format!("STAGE {}", run.stage_number());
    painter.text(
        &stage,
        room.cut_top(font::LINE + 2),
        Align::Centre,
        Role::TextDim,
    );
    painter.heading(run.goal().title, room.cut_top(24), Role::Accent);
    painter.paragraph(goal, room, Align::Centre, Role::Text);
}

fn tally(painter: &mut Painter, run: &Run, area: Rect) {
    let lines = run.tally();
    let mut room = panel(painter, area.centred(190, 36 + ROW * lines.len() as i32));
    painter.heading("STAGE CLEAR", room.cut_top(24), Role::Good);
    for (line, counted) in lines.iter().zip(counted(run)) {
        let mut row = room.cut_top(ROW).inset(4, 0);
        let role = if line.points > 0 {
            Role::Accent
        } else {
            Role::TextDim
        };
        painter.text(&counted.to_string(), row.cut_right(48), Align::Right, role);
        painter.text(&line.label.to_uppercase(), row, Align::Left, Role::Text);
    }
}

fn lives(painter: &mut Painter, run: &Run, mut room: Rect) {
    painter.text(
        &format!("STAGE {}", run.stage_number()),
        room.cut_top(11),
        Align::Left,
        Role::Accent,
    );
    for life in 0..run.lives().max(3) {
        let icon = if life < run.lives() {
            Icon::Heart
        } else {
            Icon::HeartLost
        };
        painter.icon(icon, room.cut_left(9).cut_left(7), None);
    }
}
