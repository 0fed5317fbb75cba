//! Finds the parts of the window in which a frame differs from the last, so that whatever stands
//! still is drawn once.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Point, Quad, Rect};

/// The window is cut into blocks, and each remembers a hash of the quads that touched it.
#[derive(Debug, Default)]
pub(crate) struct DamageTracker {
    window: Point,
    hashes: Vec<u64>,
}

/// A part of the window to draw again, and the quads that touch it, from back to front.
#[derive(Debug)]
pub(crate) struct DirtyRegion<'a> {
    pub(crate) area: Rect,
    pub(crate) quads: Vec<&'a Quad>,
}

const BLOCK_SIDE: i32 = DamageTracker::BLOCK_SIDE;

impl DamageTracker {
    /// The side of a block, in pixels. A dirty region is a run of blocks in one row.
    pub(crate) const BLOCK_SIDE: i32 = 32;

    pub(crate) fn dirty_regions<'a>(
        &mut self,
        window: Point,
        quads: &'a [Quad],
    ) -> Vec<DirtyRegion<'a>> {
        let [columns, rows] = [window.x, window.y].map(|side| block(side + BLOCK_SIDE - 1));
        let mut hashes = vec![0_u64; columns * rows];
        let mut quads_by_row = vec![Vec::new(); rows];
        for quad in quads {
            let mut hasher = DefaultHasher::new();
            quad.hash(&mut hasher);
            let (hash, rect) = (hasher.finish(), quad.visible());
            for row in block(rect.y)..=block(rect.bottom() - 1) {
                quads_by_row[row].push(quad);
                for sum in &mut hashes[row * columns..][block(rect.x)..=block(rect.right() - 1)] {
                    // Multiplying makes the hash depend on the order of the quads.
                    *sum = sum.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(hash);
                }
            }
        }

        let mut dirty_regions = Vec::new();
        for (row, quads) in quads_by_row.iter().enumerate() {
            let has_changed = |index| window != self.window || hashes[index] != self.hashes[index];
            let changed: Vec<_> = (row * columns..).take(columns).map(has_changed).collect();
            let mut rest = Rect::new(0, row as i32 * BLOCK_SIDE, window.x, BLOCK_SIDE);
            for run in changed.chunk_by(|a, b| a == b) {
                let area = rest.cut_left(run.len() as i32 * BLOCK_SIDE);
                let area = area.overlap(Rect::at(Point::default(), window));
                if run[0] {
                    let touches = |quad: &&Quad| !quad.visible().overlap(area).is_empty();
                    let quads = quads.iter().copied().filter(touches).collect();
                    dirty_regions.push(DirtyRegion { area, quads });
                }
            }
        }
        (self.window, self.hashes) = (window, hashes);
        dirty_regions
    }
}

fn block(pixel: i32) -> usize {
    (pixel / BLOCK_SIDE) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Rgb;

    #[test]
    fn only_the_blocks_that_changed_are_dirty() {
        let window = Rect::new(0, 0, 100, 40);
        let fill = |x, shade| Quad {
            source: None,
            to: Rect::new(x, 34, 4, 4),
            clip: window,
            colour: Rgb(shade, 0, 0),
            alpha: u8::MAX,
        };
        let mut damage = DamageTracker::default();
        let mut areas = |quads: &[Quad]| {
            let dirty_regions = damage.dirty_regions(window.size(), quads);
            Vec::from_iter(dirty_regions.iter().map(|region| region.area))
        };
        let (first, last) = (Rect::new(0, 32, 32, 8), Rect::new(96, 32, 4, 8));
        assert_eq!(
            areas(&[fill(1, 1), fill(2, 2)]),
            [Rect::new(0, 0, 100, 32), Rect::new(0, 32, 100, 8)]
        );
        assert_eq!(areas(&[fill(1, 1), fill(2, 2)]), []);
        assert_eq!(areas(&[fill(2, 2), fill(1, 1)]), [first]);
        assert_eq!(areas(&[fill(2, 2), fill(97, 1)]), [first, last]);
    }
}
