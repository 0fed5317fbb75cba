//! How long a person's hands take to reach a cell and press a button.

use std::collections::VecDeque;
use std::iter;

use crate::grid::Pos;
use crate::play::{Board, Device, Input, Millis, Spot};
use crate::random::Random;

/// A direction is held, rather than tapped, to go this many cells or more.
const WORTH_HOLDING: i32 = 4;
const OVERSHOOT_PERCENT: u32 = 40;
/// A mouse takes this long to reach the next cell, and so much more for each doubling of the way.
const SHORTEST_REACH: Millis = 200;
const REACH_PER_DOUBLING: Millis = 90;

/// Inputs, each with the time that must pass before it.
pub(super) type Motions = VecDeque<(Millis, Input)>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hands {
    pub(super) device: Device,
    /// The least time from one press to the next.
    pub(super) gap: Millis,
}

/// The times between the steps of a held direction, with the default config.
pub(crate) fn repeat_waits() -> impl Iterator<Item = Millis> {
    [180, 90, 75, 60, 50, 40]
        .into_iter()
        .chain(iter::repeat(35))
}

impl Hands {
    /// Takes the cursor to a cell, and presses there.
    pub(super) fn press_at(
        self,
        (from, to): (Pos, Pos),
        press: Input,
        board: Board,
        random: &mut Random,
    ) -> Motions {
        if self.device.is_pointer() && from != to {
            let reach =
                SHORTEST_REACH + REACH_PER_DOUBLING * Millis::from(from.distance(to).ilog2());
            let point = Input::Point(Spot::centre_of(to));
            return [(reach.max(self.gap), point), (0, press)].into();
        }
        let (mut motions, mut at) = (Motions::new(), from);
        for (dx, dy) in [(1, 0), (0, 1)] {
            let ahead = |at: Pos| {
                (i32::from(to.x) - i32::from(at.x)) * dx + (i32::from(to.y) - i32::from(at.y)) * dy
            };
            while ahead(at) != 0 {
                let (sign, mut cells) = (ahead(at).signum(), ahead(at).abs());
                if cells < WORTH_HOLDING {
                    cells = 1;
                } else if random.chance(OVERSHOOT_PERCENT, 100) {
                    cells += random.between(1, 2);
                }
                let waits = iter::once(self.gap).chain(repeat_waits());
                for wait in waits.take(cells as usize) {
                    let (x, y) = (i32::from(at.x) + sign * dx, i32::from(at.y) + sign * dy);
                    at = board.game.size().at(x, y).unwrap_or(at);
                    motions.push_back((wait, Input::Cursor(at)));
                }
            }
        }
        motions.push_back((self.gap, press));
        motions
    }
}
