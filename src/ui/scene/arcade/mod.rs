//! How a run is shown: a stage with its actors above, and the board in the ground below.

mod actors;
mod boss;
mod cards;
mod dress;
mod gauges;
mod map;
mod outfitter;
mod panels;
mod pieces;
mod responses;
mod set;
mod shaft;

pub(crate) use cards::stars;
pub(crate) use map::node_sprite;
pub(crate) use outfitter::gear_icon;
pub(super) use responses::respond;
pub(crate) use set::{biome_of, boss_of};
