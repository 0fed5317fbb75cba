//! Scores, statistics and recent games.

pub(super) mod figures;
pub(super) mod menu;
mod podium;
pub(super) mod scores;
pub(super) mod stats;
