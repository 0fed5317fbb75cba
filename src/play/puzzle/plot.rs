//! Boards that are written in the source, some with cells left to chance.

use crate::grid::GridKind;
use crate::play::Layout;
use crate::random::Random;
use crate::rules::notation::{self, COVERED, MINE};

/// A board as [`Layout::drawn`] takes it, in which each `?` becomes a mine or a covered safe cell.
pub(crate) type Plot = &'static str;

/// A wall, a wall on its side, a corner, a bay and an island.
pub(crate) const PLOTS: [Plot; 5] = [
    "??????? ??????? ??????? ooooooo ooooooo",
    "ooo???? ooo???? ooo???? ooo???? ooo????",
    "??????? ??????? ooooo?? ooooo?? ooooo??",
    "??????? ??????? ?ooooo? ?ooooo? ?ooooo?",
    "??????? ?ooooo? ?ooooo? ?ooooo? ???????",
];

/// Boards on these plots, without end, for the caller to search.
pub(crate) fn candidates(plots: &[Plot], random: &mut Random) -> impl Iterator<Item = Layout> {
    std::iter::from_fn(move || {
        let letters = random.pick(plots)?.chars().map(|letter| match letter {
            '?' if random.chance(2, 5) => MINE,
            '?' => COVERED,
            _ => letter,
        });
        Some(Layout::drawn(&String::from_iter(letters)))
    })
}

impl Layout {
    /// Reads [`notation`] with white space between the rows. This panics on a mistake, so it is
    /// only for boards that are written in the source.
    pub(crate) fn drawn(rows: &str) -> Self {
        let board = notation::read(rows.split_whitespace(), GridKind::Square, false);
        let (field, opened) = board.expect("a test deals every board in the source");
        Self {
            opened,
            ..Self::covered(field)
        }
    }
}
