//! Times Sapper's engine against its peers, on one thread and in CPU time.
//!
//! `cargo run --release --manifest-path benches/peers/Cargo.toml`
//!
//! The exit status is 1 if any target is missed.

mod boards;
mod bot;
mod clock;
mod odds;

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<ExitCode> {
    // The bot is not in the public API, so this program runs itself as the game to reach it.
    if std::env::args_os().len() > 1 {
        return Ok(sapper::run());
    }
    let mut report = Report::default();
    boards::measure(&mut report)?;
    odds::measure(&mut report)?;
    bot::measure(&mut report)?;
    Ok(ExitCode::from(u8::from(report.missed)))
}

#[derive(Default)]
struct Report {
    missed: bool,
}

impl Report {
    fn check(&mut self, work: &str, result: String, met: bool) {
        self.missed |= !met;
        println!("{:6} {work:38} {result}", if met { "ok" } else { "MISSED" });
    }

    fn race(&mut self, work: &str, ours: Duration, peer: Duration, target: f64) {
        let ratio = peer.div_duration_f64(ours);
        let result = format!("{ours:.2?} against {peer:.2?}: {ratio:.1}x (target {target}x)");
        self.check(work, result, ratio >= target);
    }
}
