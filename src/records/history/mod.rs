//! Every game that has been played, and ways to sift them.

mod query;
#[cfg(test)]
mod tests;

pub(crate) use query::{Bests, History, Order, Query, Results};
