//! Every game that has been played, and ways to filter and sort them.

mod query;
#[cfg(test)]
mod tests;

pub(crate) use query::{Bests, History, Order, Query, Results};
