//! The figures that ranked players judge a game by.

mod level;
mod measure;
#[cfg(test)]
mod tests;
mod zini;

pub(crate) use level::RankedLevel;
pub(crate) use measure::Figures;
