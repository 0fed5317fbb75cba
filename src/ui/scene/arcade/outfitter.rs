//! The choice of gear. Lengths are in units.

use super::set::Set;
use crate::gfx::{Rect, Role, Sheet, Sprite, font};
use crate::play::{Gear, Run, all_gear};
use crate::ui::widgets::{FOOTER, Paint, panel};
use crate::ui::{Align, Painter, Target, World};

const GEAR_ROW: i32 = 37;
const LAST_ROW: i32 = 15;
const TITLE: i32 = 22;

/// A replay may name gear that has since been dropped, and so has no picture.
pub(crate) fn gear_icon(gear: &Gear) -> Sprite {
    let is_known = all_gear().iter().any(|known| known.icon == gear.icon);
    Sprite::Art(match is_known {
        true => Sheet::Gear.still(&gear.icon, 0),
        false => Sheet::Effects.still("chest_open", 0),
    })
}

pub(super) fn offer(painter: &mut Painter, world: &World, run: &Run, offer: &[Gear], focus: usize) {
    list(
        painter,
        world,
        run,
        ("TAKE ONE", "TAKE NOTHING"),
        offer,
        focus,
    );
}

pub(super) fn swap(painter: &mut Painter, world: &World, run: &Run, gear: &Gear, focus: usize) {
    let last = format!("LEAVE THE {} INSTEAD", gear.name.to_uppercase());
    list(
        painter,
        world,
        run,
        ("FULL! DROP ONE", &last),
        &run.kit().gear,
        focus,
    );
}

fn list(
    painter: &mut Painter,
    world: &World,
    run: &Run,
    (title, last): (&str, &str),
    gear: &[Gear],
    focus: usize,
) {
    let (set, mut screen) = (Set::of(run, world), world.screen());
    let height = TITLE + GEAR_ROW * gear.len() as i32 + LAST_ROW + 12;
    let ground = (screen.h - FOOTER - height - 10).clamp(20, set.strip.h);
    painter.scenery(set.land, screen, ground, world.tick(), run.combo());
    let strip = screen.cut_top(ground);
    screen.cut_bottom(FOOTER);
    if ground >= 44 {
        let mut feet = strip.centre();
        feet.y = ground + 1;
        painter.art(Sheet::Cast, "think", world.tick(), feet);
        let mut slots = Rect::new(feet.x + 30, ground - 18, 4 * 18, 18);
        for carried in &run.kit().gear {
            painter.sprite(gear_icon(carried), slots.cut_left(18).corner(), 1, None);
        }
    }

    let mut room = panel(painter, screen.centred(screen.w.min(320) - 4, height));
    painter.headline(title, room.cut_top(TITLE), Paint::Gold);
    for (index, gear) in gear.iter().enumerate() {
        let mut row = option(painter, room.cut_top(GEAR_ROW), index, focus);
        painter.sprite(
            gear_icon(gear),
            row.cut_left(36).centred(32, 32).corner(),
            2,
            None,
        );
        painter.text(
            &gear.name.to_uppercase(),
            row.cut_top(font::LINE + 1),
            Align::Left,
            Role::Accent,
        );
        painter.paragraph(&gear.text, row, Align::Left, Role::Text);
    }
    let row = option(painter, room, gear.len(), focus);
    painter.text(last, row, Align::Centre, Role::TextDim);
}

/// Makes a place clickable and marks it if it is in focus. Returns the room inside.
pub(super) fn option(painter: &mut Painter, place: Rect, index: usize, focus: usize) -> Rect {
    painter.hotspot(place, Target::Item(index, 0));
    if index == focus {
        painter.wash(place, Role::Accent, 40);
        painter.outline(place, 1, Role::Accent);
    }
    place.inset(2, 2)
}
