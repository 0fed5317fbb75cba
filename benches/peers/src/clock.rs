//! CPU time, which other work on the machine disturbs less than it does the time of day.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::ClockId;

use crate::Result;

pub fn time<T>(work: impl FnOnce() -> T) -> Result<(T, Duration)> {
    let now = || ClockId::CLOCK_THREAD_CPUTIME_ID.now().map(Duration::from);
    let start = now()?;
    let value = black_box(work());
    Ok((value, now()? - start))
}

/// Gives what the command printed, and its time.
pub fn time_command(command: &mut Command) -> Result<(String, Duration)> {
    let start = children()?;
    let output = command
        .output()
        .map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?} failed: {complaint}").into());
    }
    Ok((String::from_utf8(output.stdout)?, children()? - start))
}

fn children() -> Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok(Duration::from_micros(microseconds.try_into()?))
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
