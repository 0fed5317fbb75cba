//! Cues and tunes, and the synthesiser that plays them.
//!
//! Both are note text in `assets/sound/`, read into a [`score::Score`]. The [`Mixer`] plays each
//! score on a channel, which has a voice for each of the score's tracks.
//!
//! Notes, pitch and loudness move in ticks of a millisecond. Within a tick a voice's level only
//! glides, and a voice changes its note only at level zero, so nothing can click.

mod channel;
mod cue;
mod instrument;
mod library;
mod mixer;
mod notation;
mod score;
#[cfg(test)]
mod tests;
mod tune;
mod voice;

pub(crate) use cue::Cue;
pub(crate) use mixer::Mixer;
pub(crate) use tune::{Intensity, Tune};

pub(crate) const SAMPLE_RATE: u32 = 48_000;

const SAMPLES_PER_TICK: usize = SAMPLE_RATE as usize / 1000;

/// One tick of sound, with full scale at 1.
type Block = [f32; SAMPLES_PER_TICK];
