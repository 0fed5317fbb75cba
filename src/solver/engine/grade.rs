//! How hard a deduction is.

/// The kind of reasoning that a deduction needs, from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// One number.
    Single,
    /// Two overlapping numbers.
    Pair,
    /// Several numbers.
    Several,
    /// The count of mines left.
    Count,
}

impl Grade {
    pub(crate) const ALL: [Grade; 4] = [Self::Single, Self::Pair, Self::Several, Self::Count];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Pair => "pair",
            Self::Several => "several",
            Self::Count => "count",
        }
    }
}
