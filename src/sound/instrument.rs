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
    pub(super) ratio: u8,
    pub(super) depth: f32,
    pub(super) echo_ms: Option<u32>,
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
    /// One sine bends the phase of another, as in the arcade sound chips of about 1990.
    Fm,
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
            ratio: 1,
            depth: 0.0,
            echo_ms: None,
            cutoff_hz: 6000.0,
            slide: 0.0,
            vibrato: 0.0,
            pitch: None,
        }
    }

    /// The same instrument as it sounds in an echo.
    pub(super) fn for_echo(self) -> Self {
        Self {
            volume: self.volume * 0.3,
            cutoff_hz: self.cutoff_hz * 0.5,
            ..self
        }
    }

    /// The share of its volume that a note has after `age_ms`. It is zero at both ends.
    pub(super) fn envelope(&self, age_ms: f32, length_ms: f32) -> f32 {
        let attack = (age_ms / self.attack_ms).min(1.0);
        let decay = self.sustain + (1.0 - self.sustain) * (-age_ms / self.decay_ms).exp2();
        let release = ((length_ms - age_ms) / self.release_ms).clamp(0.0, 1.0);
        attack * decay * release
    }

    /// How many semitones a note is off its written pitch after `age_ms`.
    pub(super) fn bend(&self, age_ms: f32) -> f32 {
        let seconds = age_ms / 1000.0;
        let swing = self.vibrato * (age_ms / VIBRATO_ONSET_MS).min(1.0);
        self.slide * seconds + swing * (TAU * VIBRATO_HZ * seconds).sin()
    }
}
