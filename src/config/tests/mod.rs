//! Config files as text, and what they should come to.

mod defaults;

use super::*;

/// The config in a file that has no mistakes.
#[track_caller]
fn clean(file: impl AsRef<[u8]>) -> Config {
    let loaded = load(file.as_ref());
    assert_eq!(loaded.problems, []);
    loaded.config
}
