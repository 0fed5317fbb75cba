//! The commands that open a window.

use super::Failure;
use super::args::{GameArgs, Places, WindowArgs};
use crate::play::Recording;

pub(super) fn play(_: GameArgs, _: &WindowArgs, _: &Places) -> Result<(), Failure> {
    Err(Failure::other("not built yet"))
}

pub(super) fn watch(_: Recording, _: &WindowArgs, _: &Places) -> Result<(), Failure> {
    Err(Failure::other("not built yet"))
}
