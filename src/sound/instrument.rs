//! How a note's loudness and pitch move while it lasts.

use std::f32::consts::TAU;

/// `assets/sound/README.md` describes each setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Instrument {
    pub(super) wave: Wave,
    pub(super) volume: f32,
    pub(super) attack_ms: f32,
    pub(super) decay_ms: f32,
    pub(super) sustain: f32,
    pub(super) release_ms: f32,
    pub(super) duty: f32,
    pub(super) cutoff_hz: f32,
    pub(super) slide: f32,
    pub(super) vibrato: f32,
    pub(super) pitch: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Wave {
    Pulse,
    Triangle,
    Noise,
}

const VIBRATO_HZ: f32 = 5.5;
/// Vibrato grows over this long, so that short notes stay steady.
const VIBRATO_ONSET_MS: f32 = 400.0;

impl Instrument {
    pub(super) fn new(wave: Wave) -> Self {
        Self {
            wave,
            volume: 0.2,
            attack_ms: 3.0,
            decay_ms: f32::INFINITY,
            sustain: 0.0,
            release_ms: 10.0,
            duty: 0.5,
            cutoff_hz: 6000.0,
            slide: 0.0,
            vibrato: 0.0,
            pitch: None,
        }
    }

    /// The level `age_ms` into a note. It is zero at both ends.
    pub(super) fn level(&self, age_ms: u32, length_ms: u32) -> f32 {
        let age = age_ms as f32;
        let attack = (age / self.attack_ms).min(1.0);
        let decay = self.sustain + (1.0 - self.sustain) * (-age / self.decay_ms).exp2();
        let release = ((length_ms - age_ms) as f32 / self.release_ms).min(1.0);
        self.volume * attack * decay * release
    }

    /// How many semitones a note is off its written pitch after `age_ms`.
    pub(super) fn bend(&self, age_ms: u32) -> f32 {
        let seconds = age_ms as f32 / 1000.0;
        let depth = self.vibrato * (age_ms as f32 / VIBRATO_ONSET_MS).min(1.0);
        self.slide * seconds + depth * (TAU * VIBRATO_HZ * seconds).sin()
    }
}
