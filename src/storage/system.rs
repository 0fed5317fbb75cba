//! The calendar and the system's randomness.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rand::TryRng;
use rand::rngs::SysRng;

/// The local date. A clock set beyond the calendar reads as 1970.
pub(crate) fn today() -> Date {
    let now = Timestamp::try_from(SystemTime::now()).unwrap_or_default();
    TimeZone::system().to_datetime(now).date()
}

/// A number that differs on every call, for seeds and game ids.
pub(crate) fn entropy() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        since_1970.as_nanos() as u64 ^ u64::from(std::process::id()) << 40
    })
}
