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
