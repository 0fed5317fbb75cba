//! Drives the `sapper` binary as a user would. One test binary, because each one costs a link.

mod config;
mod engine;
mod support;
mod usage;
