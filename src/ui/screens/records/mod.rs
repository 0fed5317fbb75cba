//! Scores, statistics and recent games.

pub(super) mod menu;
pub(super) mod scores;
pub(super) mod stats;
