//! From version 0.97, the bits of each sample are shuffled by a key.

/// Lists where each plain bit is stored.
pub(super) struct Shuffle(Vec<usize>);

/// A sample's plain bits, to be taken from the lowest up.
pub(super) struct Bits(u64);

impl Shuffle {
    /// The key gives eight decimal digits for each byte of a sample, one for each bit. Sorting the
    /// bits by their digits gives the order in which they are stored.
    pub(super) fn new(key: u16, sample_length: usize) -> Self {
        let a = f64::from(key).sqrt();
        let b = (f64::from(key) + 1000.0).sqrt();
        let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
        let numbers = [
            (c + 1000.0).cos(),
            b.sqrt().sin(),
            c.cos(),
            (a.sqrt() + 1000.0).sin(),
            d.cos(),
            d.sin(),
        ];
        let eight_digits = |number: &f64| {
            let digits = format!("{:08.0}", number.abs() * 1e8);
            digits.into_bytes().into_iter().take(8)
        };
        let used = numbers.iter().take(sample_length);
        let digits: Vec<u8> = used.flat_map(eight_digits).collect();
        let mut places: Vec<usize> = (0..digits.len()).collect();
        places.sort_by_key(|&place| digits[place]);
        Self(places)
    }

    pub(super) fn undo(&self, stored: &[u8]) -> Bits {
        let bit = |place: usize| u64::from((stored[place / 8] >> (place % 8)) & 1);
        let highest_first = self.0.iter().rev();
        Bits(highest_first.fold(0, |plain, &place| (plain << 1) | bit(place)))
    }
}

impl Bits {
    pub(super) fn take(&mut self, count: u32) -> u32 {
        let taken = self.0 & ((1 << count) - 1);
        self.0 >>= count;
        taken as u32
    }
}
