//! Where a stage comes in the Expedition.

use std::fmt;
use std::str::FromStr;

use serde_with::DeserializeFromStr;

/// The number of stages that come before. It is written as a world and a step, such as `3-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, DeserializeFromStr)]
pub(crate) struct Place(pub(crate) u32);

impl Place {
    pub(crate) const WORLDS: u32 = 5;
    /// A world has three stages, a boss and a bonus round.
    pub(crate) const IN_A_WORLD: u32 = 5;
    pub(crate) const BOSS_STEP: u32 = 3;

    /// Worlds and steps count from 0.
    pub(crate) fn world(self) -> u32 {
        self.0 / Self::IN_A_WORLD
    }

    pub(crate) fn step(self) -> u32 {
        self.0 % Self::IN_A_WORLD
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.world() + 1, self.step() + 1)
    }
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let from_zero = |number: &str| Some(u32::from(number.parse::<u8>().ok()?.checked_sub(1)?));
        let parts = text.split_once('-');
        parts
            .and_then(|(world, step)| from_zero(world).zip(from_zero(step)))
            .filter(|&(_, step)| step < Self::IN_A_WORLD)
            .map(|(world, step)| Self(world * Self::IN_A_WORLD + step))
            .ok_or("a place is a world and a stage from 1 to 5, such as \"3-4\"")
    }
}
