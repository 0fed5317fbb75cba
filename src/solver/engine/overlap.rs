//! How the neighbours of two nearby cells overlap.
//!
//! The cells that share a neighbour with a given cell lie in the same few *places* around it,
//! wherever it is. So one small table answers for the whole board.

use std::sync::LazyLock;

use super::neighbour_set::{NeighbourSet, opposite_bit};
use crate::grid::{DIRECTIONS, Shape, Size};

/// A cell two steps from another. Places are numbered row by row.
pub(crate) type Place = usize;

/// No grid has more than 33 places. A power of two lets the compiler drop its bounds checks.
pub(crate) const PLACES: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Overlaps {
    /// The place that a step in one direction and then another leads to.
    places: [[u8; DIRECTIONS]; DIRECTIONS],
    /// The neighbours that the cell in each place shares.
    shared: [NeighbourSet; PLACES],
    /// For the cell in each place, the bit that stands for each shared neighbour in its own set.
    bits: [[u8; DIRECTIONS]; PLACES],
}

impl Overlaps {
    pub(crate) fn of(shape: &Shape) -> Self {
        // Building the table anew would be a twentieth of the work of judging a move.
        static PLAIN: LazyLock<Overlaps> = LazyLock::new(|| Overlaps::new(&Size::of(1, 1).into()));
        if shape.is_plain() {
            PLAIN.clone()
        } else {
            Self::new(shape)
        }
    }

    fn new(shape: &Shape) -> Self {
        let mut overlaps = Self {
            places: shape.two_steps(),
            shared: [NeighbourSet::default(); PLACES],
            bits: [[0; DIRECTIONS]; PLACES],
        };
        for first in shape.kind().directions() {
            for second in shape.kind().directions() {
                let place = overlaps.place(first, second);
                overlaps.shared[place].0 |= 1 << first;
                overlaps.bits[place][first] = opposite_bit(second);
            }
        }
        overlaps
    }

    pub(crate) fn place(&self, first: usize, second: usize) -> Place {
        usize::from(self.places[first][second]) % PLACES
    }

    /// A bit for each place that is reached by a step in direction `first` and then one of
    /// `onwards`.
    pub(crate) fn places(&self, first: usize, onwards: NeighbourSet) -> u64 {
        let places = onwards.directions().map(|second| self.place(first, second));
        places.fold(0, |bits, place| bits | 1 << place)
    }

    /// Those of a cell's neighbours that are also neighbours of the cell in `place`.
    pub(crate) fn shared(&self, place: Place) -> NeighbourSet {
        self.shared[place % PLACES]
    }

    /// Those of `neighbours` that the cell in `place` shares, as a set of that cell's neighbours.
    pub(crate) fn seen_from(&self, place: Place, neighbours: NeighbourSet) -> NeighbourSet {
        let bits = neighbours
            .directions()
            .map(|it| self.bits[place % PLACES][it]);
        NeighbourSet(bits.fold(0, |all, bit| all | bit))
    }
}
