//! The animations that fly over the board. All lengths are in pixels, and ages in ticks.

use super::layout::BoardLayout;
use crate::gfx::{Point, Rect, Role, Sheet};
use crate::grid::Pos;
use crate::random::{Random, Stream};
use crate::ui::Painter;

const SWEEP_TICKS: i32 = 40;

pub(super) fn sweep(
    painter: &mut Painter,
    layout: &BoardLayout,
    cells: impl Iterator<Item = Pos>,
    age: i32,
) {
    let band = 4 * layout.zoom.cell();
    let front = (layout.viewport.w + layout.viewport.h + band) * age / SWEEP_TICKS;
    for pos in cells {
        let offset = layout.rect(pos).corner() - layout.viewport.corner();
        let behind = front - offset.x - offset.y;
        if (0..band).contains(&behind) {
            layout
                .cell_shape(pos)
                .wash(painter, Role::Face, (150 * (band - behind) / band) as u8);
        }
    }
}

pub(super) fn debris(
    painter: &mut Painter,
    layout: &BoardLayout,
    from: Pos,
    count: u32,
    roles: [Role; 2],
    age: i32,
) {
    let mut random = Random::new(
        u64::from(from.x) << 16 | u64::from(from.y),
        Stream::Cosmetic,
    );
    let (centre, cell) = (layout.rect(from).centre(), layout.zoom.cell());
    // More pieces make a bigger bang. Speeds are in hundredths of a cell a tick.
    let power = 5 + count as i32 / 2;
    for piece in 0..count {
        let speed = Point::new(
            random.between(-power, power),
            random.between(-power * 3 / 2, power / 3),
        );
        let life = random.between(10, 12 + power).min(31);
        if age < life {
            let flown = (speed * age + Point::new(0, age * age / 2)) * cell;
            let side = layout.zoom.dot() * if age * 2 < life && count > 8 { 2 } else { 1 };
            let at = centre + Point::new(flown.x / 100, flown.y / 100);
            painter.fill(
                Rect::at(at, Point::new(side, side)),
                roles[piece as usize % 2],
            );
        }
    }
}

/// A mine leaps out of a cell and goes up in dust. It flies straight up, since its path must not
/// hint at where it went.
pub(super) fn escape(painter: &mut Painter, layout: &BoardLayout, from: Pos, age: i32) {
    const LEAP: i32 = 22;
    let (cell, left) = (layout.zoom.cell(), (LEAP - age).max(0));
    let height = (LEAP * LEAP - left * left) * cell * 3 / (2 * LEAP * LEAP);
    let at = layout.rect(from).centre() - Point::new(0, height);
    let (name, age) = if age < LEAP {
        ("mine", age)
    } else {
        ("dust", age - LEAP)
    };
    painter.big_art(
        Sheet::Effects,
        name,
        age as u64,
        at,
        ((cell + 4) / 12).max(1),
    );
}
