//! Cues and tunes, and the synthesiser that plays them.
//!
//! Both are note text in `assets/sound/`, read into a [`score::Score`]. The [`Mixer`] plays each
//! score on a channel, which has a voice for each of the score's tracks.
//!
//! Notes, pitch and loudness move in ticks of a millisecond. Within a tick a voice's level only
//! glides, and a voice changes its note only at level zero, so nothing can click.

mod channel;
mod instrument;
mod library;
mod mixer;
mod notation;
mod score;
#[cfg(test)]
mod tests;
mod voice;

pub(crate) use mixer::Mixer;

pub(crate) const SAMPLE_RATE: u32 = 48_000;

const SAMPLES_PER_TICK: usize = SAMPLE_RATE as usize / 1000;

/// One tick of sound, with full scale at 1.
type Block = [f32; SAMPLES_PER_TICK];

/// A sound effect. Its notes are under its name, in snake case, in `effects.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Cue {
    Cursor,
    Select,
    Back,
    Dig,
    Flood,
    Flag,
    Unflag,
    Chord,
    Refuse,
    Mine,
    Win,
    /// Rises in pitch with the multiplier, from 2.
    Combo(u32),
    ComboLost,
    Insight,
    Hint,
    LowFuse,
    ExtraLife,
    StageStart,
    /// One tick of a tally.
    Count,
    GameOver,
    HighScore,
}

/// A piece of looping music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tune {
    Title,
    /// The music of a zone, counted from 0. After the last tune the first comes round again.
    Stage(u32),
    Bonus,
}

impl Cue {
    /// How many semitones above its written pitch the cue is played.
    fn transposition(self) -> u8 {
        const MAJOR_SCALE: [u8; 15] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];
        match self {
            Self::Combo(multiplier) => {
                let degree = multiplier.saturating_sub(2) as usize;
                MAJOR_SCALE[degree.min(MAJOR_SCALE.len() - 1)]
            }
            _ => 0,
        }
    }
}
