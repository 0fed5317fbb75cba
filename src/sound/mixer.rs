//! Turns cues and tunes into samples.

use std::{iter, ptr};

use super::bank::SoundBank;
use super::channel::{Channel, Source};
use super::{Block, Cue, SAMPLES_PER_BLOCK, Tune};

const MAX_VOLUME: u8 = 10;
const EFFECT_FADE_MS: f32 = 5.0;
const MUSIC_FADE_MS: f32 = 150.0;
/// The loudest sample, a little under full scale to leave room for a resampler's overshoot.
const CEILING: f32 = 0.9;
/// How long the mix takes to come back up after a loud moment has turned it down.
const RECOVERY_MS: f32 = 400.0;

/// Each effect has a channel of its own, so only a repeat of itself cuts it short.
#[derive(Debug)]
pub(crate) struct Mixer {
    bank: &'static SoundBank,
    /// These are in the order of the bank's effects.
    effects: Vec<Channel>,
    music: Channel,
    effects_muted: bool,
    master_gain: f32,
    block: Block,
    /// How much of `block` has been handed out.
    played: usize,
}

impl Mixer {
    /// A silent mixer with both volumes at their highest.
    pub(crate) fn new() -> Self {
        Self::with(SoundBank::built_in())
    }

    pub(super) fn with(bank: &'static SoundBank) -> Self {
        Self {
            bank,
            effects: iter::repeat_with(|| Channel::new(EFFECT_FADE_MS))
                .take(bank.effects.len())
                .collect(),
            music: Channel::new(MUSIC_FADE_MS),
            effects_muted: false,
            master_gain: 1.0,
            block: [0.0; SAMPLES_PER_BLOCK],
            played: SAMPLES_PER_BLOCK,
        }
    }

    pub(crate) fn play(&mut self, cue: Cue) {
        if self.effects_muted {
            return;
        }
        let name = cue.sequence_name();
        let mut effects = self.bank.effects.iter().zip(&mut self.effects);
        if let Some((sequence, channel)) = effects.find(|(sequence, _)| sequence.name == name) {
            channel.change_to(Some(Source {
                sequence,
                transposition: cue.transposition(),
                loops: false,
            }));
        }
    }

    /// Fades to `tune`, or carries on with its intensity if that is what is playing.
    pub(crate) fn set_tune(&mut self, tune: Option<Tune>) {
        if let Some(tune) = tune {
            self.music.set_intensity(tune.intensity());
        }
        let sequence = tune.map(|tune| self.bank.tune(tune));
        if sequence.map(ptr::from_ref) != self.music.sequence().map(ptr::from_ref) {
            self.music.change_to(sequence.map(|sequence| Source {
                sequence,
                transposition: 0,
                loops: true,
            }));
        }
    }

    /// Each volume runs from 0, which is off, to 10.
    pub(crate) fn set_volumes(&mut self, effects: u8, music: u8) {
        self.effects_muted = effects == 0;
        for channel in &mut self.effects {
            channel.set_volume(amplitude(effects));
            if self.effects_muted {
                channel.change_to(None);
            }
        }
        self.music.set_volume(amplitude(music));
    }

    /// Writes the next mono samples. It never allocates, so an audio callback may call it.
    pub(crate) fn fill(&mut self, samples: &mut [i16]) {
        for sample in samples {
            if self.played == SAMPLES_PER_BLOCK {
                self.render_block();
            }
            *sample = (self.block[self.played] * f32::from(i16::MAX)) as i16;
            self.played += 1;
        }
    }

    /// Whether [`fill`](Self::fill) will give only zeros until something else is asked for.
    pub(crate) fn is_silent(&self) -> bool {
        self.block[self.played..].iter().all(|&left| left == 0.0)
            && self.music.is_silent()
            && self.effects.iter().all(Channel::is_silent)
    }

    /// Levels change in straight lines, so keeping their sum under the ceiling at each end of a
    /// block keeps every sample under it. A crowded mix gets quieter, and never distorts.
    fn render_block(&mut self) {
        let peak: f32 = (self.effects.iter_mut().chain([&mut self.music]))
            .map(Channel::prepare)
            .sum();
        let room = CEILING / peak.max(CEILING);
        self.master_gain = room.min(self.master_gain + 1.0 / RECOVERY_MS);

        self.block.fill(0.0);
        self.played = 0;
        for channel in self.effects.iter_mut().chain([&mut self.music]) {
            channel.render(&mut self.block, self.master_gain);
        }
    }
}

/// The scale is curved, because equal steps of amplitude sound huge at the bottom and tiny at the
/// top.
fn amplitude(volume: u8) -> f32 {
    (f32::from(volume.min(MAX_VOLUME)) / f32::from(MAX_VOLUME)).powf(1.5)
}
