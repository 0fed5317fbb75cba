//! Sets of a cell's neighbours, as bits.

use std::ops::{BitAnd, Sub};

/// Some of a cell's neighbours, with a bit for each of the [`crate::grid::DIRECTIONS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NeighbourSet(pub(crate) u8);

impl NeighbourSet {
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> i8 {
        // A table, since neither a Pi nor a baseline x86-64 build has an instruction that counts
        // bits.
        const LENS: [i8; 256] = {
            let mut lens = [0; 256];
            let mut bits = 0;
            while bits < lens.len() {
                lens[bits] = bits.count_ones() as i8;
                bits += 1;
            }
            lens
        };
        LENS[usize::from(self.0)]
    }

    /// The direction of each member.
    pub(crate) fn directions(self) -> impl Iterator<Item = usize> {
        set_bits(self.0.into()).map(|bit| bit % 8)
    }
}

/// The bit that stands for a cell in the set of its neighbour in this direction.
pub(crate) fn opposite_bit(direction: usize) -> u8 {
    0x80 >> direction
}

/// The index of each set bit, lowest first.
///
/// Gathering matches as bits and then visiting them costs one unpredictable branch, where testing
/// the cells one by one costs one for each.
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(bit)
    })
}

impl BitAnd for NeighbourSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for NeighbourSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
