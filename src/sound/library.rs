//! The game's effects and music.

use std::sync::LazyLock;

use super::Tune;
use super::notation::{self, NotationError};
use super::score::Score;

const INSTRUMENTS: &str = include_str!("../../assets/sound/instruments.txt");
const EFFECTS: &str = include_str!("../../assets/sound/effects.txt");
pub(super) const MUSIC: [&str; 6] = [
    include_str!("../../assets/sound/title.txt"),
    include_str!("../../assets/sound/bonus.txt"),
    include_str!("../../assets/sound/stage-1.txt"),
    include_str!("../../assets/sound/stage-2.txt"),
    include_str!("../../assets/sound/stage-3.txt"),
    include_str!("../../assets/sound/stage-4.txt"),
];

#[derive(Debug)]
pub(super) struct Library {
    pub(super) effects: Vec<Score>,
    /// The title tune, the bonus tune, then a tune for each zone.
    pub(super) tunes: Vec<Score>,
}

impl Library {
    pub(super) fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
            Library::read(INSTRUMENTS, EFFECTS, &MUSIC.concat())
                .unwrap_or_else(|error| panic!("assets/sound: {error}"))
        });
        &BUILT_IN
    }

    pub(super) fn read(
        instruments: &str,
        effects: &str,
        tunes: &str,
    ) -> Result<Self, NotationError> {
        let instruments = notation::instruments(instruments)?;
        Ok(Self {
            effects: notation::scores(effects, &instruments)?,
            tunes: notation::scores(tunes, &instruments)?,
        })
    }

    pub(super) fn tune(&self, tune: Tune) -> &Score {
        let stages = &self.tunes[2..];
        match tune {
            Tune::Title => &self.tunes[0],
            Tune::Bonus => &self.tunes[1],
            Tune::Stage(zone) => &stages[zone as usize % stages.len()],
        }
    }
}
