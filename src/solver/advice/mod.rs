//! What to tell a player: hints, judgements of moves, and the reasons for them.

mod explain;
pub(super) mod hint;
mod judge;
mod pattern;
mod reason;
mod wording;

pub(crate) use explain::explain_safe_cells;
pub(crate) use explain::why_safe;
pub(crate) use hint::{Verdict, hint, verdict};
pub(crate) use judge::safe_cells;
#[allow(unused_imports, reason = "no mode asks for them yet")]
pub(crate) use judge::{Certainties, certainties};
pub(crate) use judge::{Judgement, judge, next_safe};
#[allow(
    unused_imports,
    reason = "only tests name them outside the solver so far"
)]
pub(crate) use pattern::{Family, Pattern};
pub(crate) use reason::{Advice, AdviceKind, percent};
