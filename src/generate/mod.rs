//! Deals boards. The same arguments give the same board on every machine.

mod deck;
mod no_guess;
mod nudge;
mod ordinary;
#[allow(dead_code, reason = "the config does not build shaped boards yet")]
mod recipe;
mod spec;
#[cfg(test)]
mod tests;

pub use no_guess::{NoGuessError, no_guess};
pub use ordinary::ordinary;
#[allow(unused_imports, reason = "the config does not build shaped boards yet")]
pub(crate) use recipe::{Recipe, RecipeError};
pub use spec::{BoardSpec, Mines, SpecError};
