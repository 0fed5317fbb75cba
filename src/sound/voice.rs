//! One track being played: its place in the notes, and its oscillator.

use std::f32::consts::TAU;

use super::instrument::Wave;
use super::score::Note;
use super::{Block, SAMPLE_RATE, SAMPLES_PER_TICK};

/// Noise takes a new value this many times a period, which puts hiss at the top of the keyboard
/// and rumble at the bottom.
const NOISE_STEPS: f32 = 8.0;

/// A voice is silent until it is given notes.
#[derive(Debug, Default)]
pub(super) struct Voice {
    /// The current note and those after it.
    notes: &'static [Note],
    age_ms: u32,
    /// The level at which the last tick ended.
    level: f32,
    phase: f32,
    noise: Noise,
    filtered: f32,
}

impl Voice {
    pub(super) fn start(&mut self, notes: &'static [Note]) {
        self.notes = notes;
        self.age_ms = 0;
    }

    pub(super) fn is_finished(&self) -> bool {
        self.notes.is_empty()
    }

    /// The level that the coming tick ends on, before any gain.
    pub(super) fn next_level(&self) -> f32 {
        match self.notes.first() {
            Some(Note {
                tone: Some(tone),
                length_ms,
            }) => tone.instrument.level(self.age_ms + 1, *length_ms),
            _ => 0.0,
        }
    }

    /// Adds one tick to `block`.
    pub(super) fn render(&mut self, block: &mut Block, gain: f32, transposition: u8) {
        let Some((note, rest)) = self.notes.split_first() else {
            return;
        };
        let end_level = self.next_level() * gain;
        if let Some(tone) = &note.tone {
            let instrument = &tone.instrument;
            let pitch = tone.pitch + f32::from(transposition) + instrument.bend(self.age_ms);
            let step = frequency(pitch) / SAMPLE_RATE as f32;
            let smoothing = 1.0 - (-TAU * instrument.cutoff_hz / SAMPLE_RATE as f32).exp();
            let glide = (end_level - self.level) / SAMPLES_PER_TICK as f32;
            // The wave is scaled so that its mean is zero and its peak is one, whatever the duty.
            let pulse_scale = 1.0 / instrument.duty.max(1.0 - instrument.duty);
            for sample in block {
                let raw = match instrument.wave {
                    Wave::Pulse => pulse(self.advance(step), step, instrument.duty) * pulse_scale,
                    Wave::Triangle => 4.0 * (self.advance(step) - 0.5).abs() - 1.0,
                    Wave::Noise => self.noise.advance(step * NOISE_STEPS),
                };
                self.filtered += smoothing * (raw - self.filtered);
                self.level += glide;
                *sample += self.filtered * self.level;
            }
        }
        self.level = end_level;
        self.age_ms += 1;
        if self.age_ms == note.length_ms {
            self.start(rest);
        }
    }

    fn advance(&mut self, step: f32) -> f32 {
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
        }
        self.phase
    }
}

fn frequency(pitch: f32) -> f32 {
    const A4: f32 = 69.0;
    440.0 * ((pitch - A4) / 12.0).exp2()
}

/// A pulse with a mean of zero, from `-duty` to `1 - duty`.
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    let (square, since_fall) = if phase < duty {
        (1.0, phase - duty + 1.0)
    } else {
        (0.0, phase - duty)
    };
    square - duty + round_edge(phase, step) - round_edge(since_fall, step)
}

/// The polyBLEP correction for a rise of one at phase zero. Without it, high notes alias into
/// out-of-tune whistles.
fn round_edge(phase: f32, step: f32) -> f32 {
    if phase < step {
        -0.5 * (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        0.5 * (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    }
}

/// A 16-bit shift register, as in the sound chips of the 1980s.
#[derive(Debug)]
struct Noise {
    bits: u16,
    phase: f32,
}

impl Default for Noise {
    fn default() -> Self {
        Self {
            bits: 0x6a59,
            phase: 0.0,
        }
    }
}

impl Noise {
    /// The feedback that visits every state but zero.
    const TAPS: u16 = 0xb400;

    fn advance(&mut self, step: f32) -> f32 {
        self.phase += step.min(1.0);
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.bits = (self.bits >> 1) ^ ((self.bits & 1) * Self::TAPS);
        }
        if self.bits & 1 == 0 { -1.0 } else { 1.0 }
    }
}
