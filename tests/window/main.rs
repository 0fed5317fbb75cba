//! Plays the real binary on a virtual screen: `cargo test --test window -- --ignored`.

mod desktop;
mod display;
mod game;
mod keys;
mod launch;
mod mouse;
mod resume;
mod sound;
#[path = "../cli/support.rs"]
mod support;
