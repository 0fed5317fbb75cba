//! What holds for the command line as a whole.

use crate::support::Sandbox;

#[test]
fn the_version_goes_to_standard_output() {
    let version = Sandbox::new().run(&["--version"]).success();
    assert_eq!(version, format!("sapper {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_bad_argument_is_named_and_exits_with_2() {
    let error = Sandbox::new().run(&["--rotate", "45"]).failure(2);
    assert!(error.contains("0, 90, 180 or 270"), "{error}");
}
