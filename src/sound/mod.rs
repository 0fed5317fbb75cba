//! Cues and tunes, and the synthesiser that plays them.
//!
//! Both are note text in `assets/sound/`, read into a [`sequence::Sequence`]. The [`Mixer`] plays
//! each sequence on a channel, which has a voice for each of its tracks.
//!
//! Sound is made in blocks of a millisecond. Within a block a voice's level changes in a straight
//! line, and a voice changes its note only at level zero, so nothing can click.

mod bank;
mod channel;
mod cue;
mod instrument;
mod mixer;
mod notation;
mod sequence;
#[cfg(test)]
mod tests;
mod tune;
mod voice;

pub(crate) use cue::Cue;
pub(crate) use mixer::Mixer;
pub(crate) use tune::{Intensity, Tune};

pub(crate) const SAMPLE_RATE: u32 = 48_000;

const SAMPLES_PER_BLOCK: usize = SAMPLE_RATE as usize / 1000;

/// One block of sound, with full scale at 1.
type Block = [f32; SAMPLES_PER_BLOCK];
