//! Small sets of nearby cells, as bits.

use std::ops::Sub;

/// Some of a cell's eight neighbours. Bit 0 is the top left one, and the rest follow row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Around(pub(crate) u8);

/// Some of the 7x7 cells centred on one cell, eight bits to a row. The neighbourhoods of two
/// nearby numbers can be compared in one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Patch(u64);

impl Around {
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> i8 {
        // Neither a Pi nor a baseline x86-64 build has an instruction for this.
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

    /// Each member, as an index into [`crate::grid::DIRECTIONS`].
    pub(crate) fn directions(self) -> impl Iterator<Item = usize> {
        set_bits(self.0.into()).map(|bit| bit % 8)
    }

    /// These neighbours of a cell that lies up to two columns and rows from the patch's centre.
    pub(crate) fn placed(self, (dx, dy): (i32, i32)) -> Patch {
        let bits = u64::from(self.0);
        let rows = bits & 0b111 | (bits & 0b1000) << 5 | (bits & 0b1_0000) << 6 | (bits >> 5) << 16;
        Patch(rows << Patch::corner(dx, dy))
    }
}

impl Patch {
    /// The members that touch the cell at this distance from the centre.
    pub(crate) fn around(self, (dx, dy): (i32, i32)) -> Around {
        let rows = self.0 >> Self::corner(dx, dy);
        let bits = rows & 0b111 | rows >> 5 & 0b1000 | rows >> 6 & 0b1_0000 | (rows >> 16) << 5;
        Around(bits as u8)
    }

    /// The bit of a cell's top left neighbour.
    fn corner(dx: i32, dy: i32) -> i32 {
        (dy + 2) * 8 + dx + 2
    }
}

/// The place of each set bit, lowest first.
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

impl Sub for Around {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
