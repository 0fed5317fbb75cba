//! The bodies of the benchmarks that need more than the public engine. Each prints a report.

mod balance;
mod frames;
mod presses;

pub use balance::{arcade_speed, balance};
pub use frames::{flood_speed, frame_speed};
pub use presses::jump_presses;
