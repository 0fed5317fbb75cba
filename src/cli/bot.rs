//! `sapper bot`.

use super::Failure;
use super::args::Places;

#[derive(Debug, clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args, _: &Places) -> Result<(), Failure> {
    Err(Failure::other("not built yet"))
}
