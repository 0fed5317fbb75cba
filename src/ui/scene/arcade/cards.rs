//! The card before a stage, and the tally after it. Lengths are in units.

use crate::gfx::{Point, Rect, Role, Sheet, font};
use crate::play::{ClearedStage, GoalKind, Phase, Run, expedition_label};
use crate::ui::widgets::{Paint, ROW, panel, paragraph_height};
use crate::ui::{Align, Painter};

const TICKS_A_LINE: u32 = 18;
const WIDTH: i32 = 220;
const STARS_HEIGHT: i32 = 38;

pub(super) fn draw(painter: &mut Painter, run: &Run, area: Rect) {
    match run.phase() {
        Phase::Card => card(painter, run, area),
        Phase::Tally if run.phase_ticks() >= tally_delay(run) => tally(painter, run, area),
        _ => {}
    }
}

/// The board has this many ticks to itself before the tally, for a sweep, a walk or a boss's fall.
pub(super) fn tally_delay(run: &Run) -> u32 {
    match run.stage().goal {
        GoalKind::Boss => 140,
        GoalKind::Crossing | GoalKind::Descent => 50,
        _ => 30,
    }
}

pub(super) fn is_counting(run: &Run) -> bool {
    let start = tally_delay(run);
    let end = start + TICKS_A_LINE * run.tally().len() as u32;
    run.phase() == Phase::Tally && (start..end).contains(&run.phase_ticks())
}

/// The score, less what the tally has yet to count.
pub(super) fn points_shown(run: &Run) -> u64 {
    let awarded: u64 = run.tally().iter().map(|line| line.points).sum();
    run.points() - awarded + counted(run).sum::<u64>()
}

/// How far each line of the tally that has appeared has counted.
fn counted(run: &Run) -> impl Iterator<Item = u64> {
    run.tally().iter().zip(0..).map_while(|(line, index)| {
        let start = tally_delay(run) + index * TICKS_A_LINE;
        let age = run.phase_ticks().checked_sub(start)?;
        Some(line.points * u64::from(age.min(TICKS_A_LINE)) / u64::from(TICKS_A_LINE))
    })
}

fn card(painter: &mut Painter, run: &Run, area: Rect) {
    let (stage, goal) = (run.stage(), run.goal());
    let label = expedition_label(run.stage_number() as usize - 1).unwrap_or_default();
    let name = stage.name.to_uppercase();
    let (above, title, paint) = match stage.goal {
        GoalKind::Boss => (format!("{label}  WARNING!"), &*name, Paint::Red),
        _ if stage.is_campaign => (format!("{label}  {name}"), goal.title, Paint::Gold),
        _ => (
            format!("STAGE {}", run.stage_number()),
            goal.title,
            Paint::Gold,
        ),
    };
    let height = 48 + paragraph_height(goal.task, WIDTH - 12);
    let mut room = panel(painter, area.centred(WIDTH, height));
    painter.text(
        &above,
        room.cut_top(font::LINE + 2),
        Align::Centre,
        Role::TextDim,
    );
    painter.headline(title, room.cut_top(24), paint);
    painter.paragraph(goal.task, room, Align::Centre, Role::Text);
}

fn tally(painter: &mut Painter, run: &Run, area: Rect) {
    let (lines, stage) = (run.tally(), run.stage());
    let has_stars = stage.is_campaign && stage.goal != GoalKind::Bonus;
    let height = 32 + ROW * lines.len() as i32 + STARS_HEIGHT * i32::from(has_stars);
    let mut room = panel(painter, area.centred(WIDTH, height));
    let title = if stage.goal == GoalKind::Boss {
        "BEATEN!"
    } else {
        "STAGE CLEAR"
    };
    painter.headline(title, room.cut_top(20), Paint::Green);
    if let Some(&cleared) = run.logbook().cleared.last().filter(|_| has_stars) {
        let shown = counted(run).count();
        stars(
            painter,
            room.cut_top(STARS_HEIGHT),
            cleared,
            shown.max(1) + 3 - lines.len().min(3),
        );
    }
    for (line, counted) in lines.iter().zip(counted(run)) {
        let mut row = room.cut_top(ROW).inset(10, 0);
        let role = if line.points > 0 {
            Role::Accent
        } else {
            Role::TextDim
        };
        painter.text(&counted.to_string(), row.cut_right(48), Align::Right, role);
        painter.text(line.label, row, Align::Left, Role::Text);
    }
}

/// A stage's three stars with what each is for, of which the first few have been given out.
pub(crate) fn stars(painter: &mut Painter, mut room: Rect, cleared: ClearedStage, given: usize) {
    let all = [
        ("CLEAR", true),
        ("FLAWLESS", cleared.is_flawless),
        ("A TRIPLE", cleared.has_a_triple),
    ];
    let width = room.w / 3;
    for (index, (label, is_earned)) in all.into_iter().enumerate() {
        let mut place = room.cut_left(width);
        let (middle, is_shown) = (place.cut_top(25).centre(), is_earned && index < given);
        let (name, role, half) = match is_shown {
            true => ("star_big", Role::Accent, 12),
            false => ("star_empty", Role::TextDim, 6),
        };
        painter.art(Sheet::Effects, name, 0, middle + Point::new(0, half));
        painter.text(label, place.cut_top(font::LINE), Align::Centre, role);
    }
}
