//! Positions and sizes of boards, and which cells are neighbours.

#![allow(
    dead_code,
    unused_imports,
    reason = "the game does not use all of Shape yet"
)]

mod cells;
mod cursor;
mod kind;
mod outline;
mod region;
mod shape;
mod size;
#[cfg(test)]
mod tests;

pub(crate) use cells::Grid;
pub(crate) use kind::{DIRECTIONS, GridKind};
pub(crate) use shape::{Shape, ShapeError};
pub use size::{Pos, Size, SizeError};
