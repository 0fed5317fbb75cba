//! Deals boards. The same arguments give the same board on every machine.

mod ordinary;
mod spec;

pub use ordinary::ordinary;
pub use spec::{BoardSpec, Mines, SpecError};
