//! Positions and sizes of boards, and which cells are neighbours.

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
