//! Works out what a player's view proves, and the exact odds on every other cell.
//!
//! ```
//! use sapper::grid::{Pos, Size};
//! use sapper::rules::{Clue, View};
//! use sapper::solver::{Budget, Grade, analyse};
//!
//! // 1 2 1
//! // # # #
//! let view = View::new(Size::new(3, 2)?, 2, |pos| match (pos.x, pos.y) {
//!     (1, 0) => Clue::Number(2),
//!     (_, 0) => Clue::Number(1),
//!     _ => Clue::Covered,
//! });
//! let analysis = analyse(&view, Budget::default())?;
//! assert_eq!(analysis.probability(Pos::new(0, 1)), Some(1.0));
//!
//! let safe = analysis.deductions().iter().find(|found| !found.is_mine()).unwrap();
//! assert_eq!((safe.pos(), safe.grade()), (Pos::new(1, 1), Grade::Pair));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod analysis;
mod around;
mod board;
mod bot;
mod budget;
mod census;
mod explain;
mod frontier;
mod grade;
mod judge;
mod logic;
mod playout;
mod proof;
#[cfg(test)]
mod tests;
mod weight;

pub(crate) use advice::{Advice, AdviceKind, Blame, Verdict, hint, percent, verdict};
pub use analysis::{Analysis, analyse};
pub(crate) use bot::bot_wins;
pub use budget::{Budget, SolveError};
pub(crate) use explain::explain_safe_cells;
pub use grade::Grade;
pub(crate) use judge::{Judgement, judge, next_safe};
pub(crate) use playout::{Playout, clears};
pub use proof::Deduction;
